"""Compiles the kernels beside this script to PTX. It needs Linux and g++, but no GPU."""

import argparse
import os
import subprocess
import sys
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

SOURCES = Path(__file__).resolve().parent
ROOT = SOURCES.parents[1]

# Installed without their dependencies, of which compiling needs no others.
PACKAGES = [
    "cuda-bindings==13.5.1",
    "cuda-pathfinder==1.10.2",
    "nvidia-cuda-cccl==13.3.5.0.6",
    "nvidia-cuda-crt==13.5.79",
    "nvidia-cuda-nvcc==13.5.37",
    "nvidia-cuda-runtime==13.5.76",
    "nvidia-cutlass==4.2.0.0",
    "nvidia-cutlass-dsl-libs-base==4.9.0",
    "nvidia-cutlass-dsl-libs-core==4.9.0",
    "nvidia-cutlass-dsl-libs-cu13==4.9.0",
    "nvidia-nvvm==13.5.79",
    "packaging==26.4",
    "triton==3.9.0",
    "typing-extensions==4.16.0",
]

# A kernel `FAMILY_NAME` of these is in `FAMILY_kernels.py`. Each other one has its own `.cu` file.
PYTHON_FAMILIES = {"triton", "cutedsl"}

ARCHITECTURES = {
    "triton_matmul": ["sm_80", "sm_90a", "sm_100a"],
    "triton_matmul_tma": ["sm_90a", "sm_100a"],
    "triton_matmul_persistent": ["sm_90a", "sm_100a"],
    # For Hopper, Triton specialises warps only with descriptors that the kernel makes.
    "triton_matmul_specialized": ["sm_100a"],
    "triton_matmul_persistent_specialized": ["sm_90a", "sm_100a"],
    "triton_attention": ["sm_80", "sm_90a", "sm_100a"],
    "triton_layer_norm": ["sm_80"],
    "triton_scan": ["sm_80"],
    "cuda_pipeline": ["sm_80"],
    "cuda_bulk_copy": ["sm_90a"],
    "cuda_named_barriers": ["sm_80"],
    "cuda_carry_chain": ["sm_80"],
    "cuda_cluster": ["sm_90a"],
    "cub_block": ["sm_80"],
    "cute_copy_async": ["sm_80"],
    "cute_tma": ["sm_90a"],
    "cute_wgmma": ["sm_90a"],
    "cutedsl_tma": ["sm_90a"],
    "cutlass_gemm_multistage": ["sm_80"],
    "cutlass_gemm_tma": ["sm_90a"],
    "cutlass_gemm_pingpong": ["sm_90a"],
    "cutlass_gemm_tcgen05": ["sm_100a"],
}


@dataclass(frozen=True)
class Kernel:
    name: str
    arch: str

    @property
    def file_name(self) -> str:
        return f"{self.name}.{self.arch}.ptx"


@dataclass(frozen=True)
class Toolchain:
    folder: Path

    @property
    def packages(self) -> Path:
        return self.folder / "site-packages"

    @property
    def programs(self) -> Path:
        return self.packages / "nvidia" / "cu13" / "bin"

    def install(self) -> None:
        stamp = self.packages / "installed.txt"
        wanted = "\n".join([sys.version, *PACKAGES])
        if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
            return
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        flags = ["--no-deps", "--no-compile", "--upgrade", "--target", str(self.packages)]
        subprocess.run([*pip, *flags, *PACKAGES], check=True)
        stamp.write_text(wanted, encoding="utf-8")

    def command(self, kernel: Kernel, output: Path) -> list[str | Path]:
        family, _, name = kernel.name.partition("_")
        if family in PYTHON_FAMILIES:
            return [sys.executable, SOURCES / f"{family}_kernels.py", name, kernel.arch, output]
        cutlass = self.packages / "cutlass_library" / "source" / "include"
        flags = [f"-arch={kernel.arch}", "-std=c++17", "-DNDEBUG", "--expt-relaxed-constexpr"]
        source = SOURCES / f"{kernel.name}.cu"
        return [self.programs / "nvcc", "-ptx", *flags, "-isystem", cutlass, "-o", output, source]

    def build(self, kernel: Kernel, out_dir: Path) -> None:
        """Leaves a file in `out_dir` only if ptxas accepts it."""
        draft = self.folder / kernel.file_name
        dsl = self.packages / "nvidia_cutlass_dsl" / "dsl_packages"
        environment = os.environ | {
            "CUTE_DSL_ARCH": kernel.arch,
            "PYTHONPATH": f"{self.packages}{os.pathsep}{dsl}",
            "TRITON_DEFAULT_FP_FUSION": "1",
            "TRITON_HOME": str(self.folder),
        }
        subprocess.run(self.command(kernel, draft), env=environment, cwd=self.folder, check=True)
        # For a virtual architecture ptxas only checks the text, which is quick.
        virtual = kernel.arch.replace("sm_", "compute_")
        ptxas = self.programs / "ptxas"
        subprocess.run([ptxas, f"-arch={virtual}", draft], cwd=self.folder, check=True)
        (out_dir / kernel.file_name).write_bytes(draft.read_bytes())
        draft.unlink()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("out_dir", type=Path, help="where the `.ptx` files go")
    parser.add_argument(
        "--tools",
        type=Path,
        default=ROOT / "target" / "kernel-tools",
        help="where the compilers are installed",
    )
    parser.add_argument("--only", default="*", metavar="GLOB", help="the files to build")
    arguments = parser.parse_args()

    kernels = [Kernel(name, arch) for name, archs in ARCHITECTURES.items() for arch in archs]
    kernels = [kernel for kernel in kernels if fnmatchcase(kernel.file_name, arguments.only)]
    if not kernels:
        parser.error(f"no file matches `{arguments.only}`")

    toolchain = Toolchain(arguments.tools.resolve())
    toolchain.install()
    arguments.out_dir.mkdir(parents=True, exist_ok=True)
    status = 0
    for kernel in kernels:
        try:
            toolchain.build(kernel, arguments.out_dir)
            print(f"built {kernel.file_name}", flush=True)
        except subprocess.CalledProcessError:
            print(f"could not build {kernel.file_name}", file=sys.stderr)
            status = 1
    return status


if __name__ == "__main__":
    sys.exit(main())
