"""Builds wheels with a valid RECORD."""

import base64
import hashlib
import zipfile


def build_wheel(directory, files, *, name="Old_Lib", version="1.0", tag="py3-none-any", metadata=""):
    dist_info = f"{name}-{version}.dist-info"
    members = {
        **files,
        f"{dist_info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{metadata}",
        f"{dist_info}/WHEEL": f"Wheel-Version: 1.0\nGenerator: test\nRoot-Is-Purelib: true\nTag: {tag}\n",
    }
    path, record = directory / f"{name}-{version}-{tag}.whl", ""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for member_name, content in members.items():
            data = content.encode() if isinstance(content, str) else content
            archive.writestr(member_name, data)
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
            record += f"{member_name},sha256={digest},{len(data)}\n"
        archive.writestr(f"{dist_info}/RECORD", f"{record}{dist_info}/RECORD,,\n")
    return path


def read_wheel(path):
    with zipfile.ZipFile(path) as archive:
        return {name: archive.read(name).decode(errors="surrogateescape") for name in archive.namelist()}
