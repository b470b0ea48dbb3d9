- id: ptxkit-fmt
  name: ptxkit fmt
  description: Format NVIDIA PTX, changing only whitespace.
  entry: ptxkit fmt
  language: python
  files: (?i)\.ptx$
  # ptxkit uses every core by itself.
  require_serial: true

- id: ptxkit-check
  name: ptxkit check
  description: Report what ptxas would reject in NVIDIA PTX.
  entry: ptxkit check
  language: python
  files: (?i)\.ptx$
  require_serial: true
