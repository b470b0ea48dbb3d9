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

- id: ptxkit-lint
  name: ptxkit lint
  description: Report errors and likely bugs in NVIDIA PTX, and in the inline PTX of other sources.
  entry: ptxkit lint
  language: python
  files: (?i)\.(ptx|cu|cuh|c|cc|cpp|cxx|h|hh|hpp|hxx|inl|ipp|tpp|py|rs|ll)$
  require_serial: true
