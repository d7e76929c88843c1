#!/usr/bin/env bash
# Builds the Windows gatherer with MinGW, and runs it under Wine against planted registry keys and files.
set -euo pipefail
source_dir=$1
compiler=x86_64-w64-mingw32-g++-posix
for tool in "$compiler" wine wineserver; do
    command -v "$tool" >/dev/null && continue
    [ -z "${PIXELSCOPE_REQUIRE_TOOLS:-}" ] || { echo "$tool is not installed."; exit 1; }
    echo "Skipped, because $tool is not installed."
    exit 77
done

work=$(mktemp -d)
trap 'wineserver --kill || true; wineserver --wait; rm -rf "$work"' EXIT
cd "$work"
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
unset DISPLAY WAYLAND_DISPLAY
wine wineboot --init 2>boot.log &
"$compiler" -std=c++20 -Wall -Wextra -Wconversion -Werror -DNOMINMAX -DWIN32_LEAN_AND_MEAN -static -I "$source_dir" \
    "$source_dir/tests/doctor/windows_main.cpp" -o gather.exe -lsetupapi
echo 'int helper() { return 1; }' | "$compiler" -x c -shared -o helper.dll -
echo 'int helper(); int driver() { return helper(); }' | "$compiler" -x c -shared -o needy.dll - -x none helper.dll
mv helper.dll wide.dll
cp wide.dll narrow.dll
machine_field=$(($(od -An -tu4 -j60 -N4 narrow.dll) + 4))
printf '\x4c\x01' | dd of=narrow.dll bs=1 seek="$machine_field" conv=notrunc status=none
wait $!

windows=$WINEPREFIX/drive_c/windows
store=$windows/system32/driverstore/filerepository
plant() { install -D "$1" "$2"; }
plant wide.dll "$windows/system32/opencl.dll"
plant narrow.dll "$windows/syswow64/opencl.dll"
plant wide.dll "$store/iigd_dch.inf_amd64_1/igdrcl64.dll"
plant narrow.dll "$store/iigd_dch.inf_amd64_1/igdrcl32.dll"
plant wide.dll "$store/nv_a.inf_amd64_old/nvopencl64.dll"
plant wide.dll "$store/nv_b.inf_amd64_new/nvopencl64.dll"
touch -d 2020-01-01 "$store"/*/*
touch -d 2021-01-01 "$store"/*_new/*
plant needy.dll "$WINEPREFIX/drive_c/é ü/needy.dll"
plant wide.dll "$WINEPREFIX/drive_c/off.dll"
plant narrow.dll "$WINEPREFIX/drive_c/narrow.dll"

add() { wine reg add "$@" /f >/dev/null 2>&1; }
vendors='HKLM\SOFTWARE\Khronos\OpenCL\Vendors'
classes='HKLM\SYSTEM\CurrentControlSet\Control\Class'
adapter="$classes\\{4d36e968-e325-11ce-bfc1-08002be10318}\\0007"
component="$classes\\{5c4c3332-344d-483c-8739-259e934c9cc8}\\0001"
intel='C:\Windows\System32\DriverStore\FileRepository\iigd_dch.inf_amd64_1'
add "$adapter" /v MatchingDeviceId /d 'PCI\VEN_8086&DEV_9A49'
add "$adapter" /v OpenCLDriverName /t REG_MULTI_SZ /d "$intel\\igdrcl64.dll"
add "$adapter" /v OpenCLDriverNameWow /d "$intel\\igdrcl32.dll"
add "$component" /v OpenCLDriverName /d 'C:\gone.dll'
add "${component%1}2" /v OpenCLDriverName /t REG_EXPAND_SZ /d 'C:\off.dll'
add "$vendors" /v 'C:\é ü\needy.dll' /t REG_DWORD /d 0 /reg:64
add "$vendors" /v 'C:\off.dll' /t REG_DWORD /d 1 /reg:64
add "$vendors" /v 'C:\text.dll' /t REG_SZ /d 0 /reg:64
add "$vendors" /v 'C:\narrow.dll' /t REG_DWORD /d 0 /reg:32

# In lower case, without the stamps of files, and with what repeats cut short.
gather() {
    wine gather.exe 2>/dev/null | tr -d '\r' | tr '[:upper:]' '[:lower:]' | sed -E -e '/^variable:/d' \
        -e 's/ \[[-0-9 ]*\]$//' -e 's/(c:.*) = \1/\1/' -e 's/c:.windows.system32.driverstore.filerepository/STORE/' \
        -e 's/hklm.system.currentcontrolset.control.class.\{(.{8})[^}]*\}/CLASS-\1/'
}
gather >facts.txt
diff - facts.txt <<'FACTS'
system: windows x86-64
loader: opencl.dll = c:\windows\system32\opencl.dll (x86-64)
loader kind: khronos
loader of other bitness: opencl.dll = c:\windows\syswow64\opencl.dll (x86)
active: CLASS-4d36e968\0007 -> STORE\iigd_dch.inf_amd64_1\igdrcl64.dll (x86-64)
other bitness: CLASS-4d36e968\0007 -> STORE\iigd_dch.inf_amd64_1\igdrcl32.dll (x86)
active: CLASS-5c4c3332\0001 -> c:\gone.dll (not found)
disabled: hklm\software\khronos\opencl\vendors -> c:\off.dll (x86-64)
disabled: hklm\software\khronos\opencl\vendors -> c:\text.dll (not found)
active: hklm\software\khronos\opencl\vendors -> c:\é ü\needy.dll (x86-64, lacks helper.dll)
other bitness: hklm\software\wow6432node\khronos\opencl\vendors -> c:\narrow.dll (x86)
on disk: STORE\nv_b.inf_amd64_new\nvopencl64.dll (x86-64)
on disk: STORE\iigd_dch.inf_amd64_1\igdrcl64.dll (x86-64)
on disk: STORE\iigd_dch.inf_amd64_1\igdrcl32.dll (x86)
on disk: STORE\nv_a.inf_amd64_old\nvopencl64.dll (x86-64)
gpu: intel
FACTS

# The doctor's fix for a disabled driver, pasted; a loader beside the program; and a variable that the loader ignores,
# because Wine runs programs as an elevated administrator.
echo 'reg add "HKLM\SOFTWARE\Khronos\OpenCL\Vendors" /v "C:\off.dll" /t REG_DWORD /d 0 /f /reg:64' >fix.bat
wine cmd /c fix.bat >/dev/null 2>&1
plant wide.dll opencl.dll
OCL_ICD_FILENAMES='C:\off.dll;C:\gone.dll' gather | tee facts.txt
grep -qFx 'active: hklm\software\khronos\opencl\vendors -> c:\off.dll (x86-64)' facts.txt
grep -qFx 'loader shadowed: c:\windows\system32\opencl.dll' facts.txt
grep -qFx 'ignored: ocl_icd_filenames -> c:\gone.dll (not found)' facts.txt

# The loader reads no further than a value of more than 4 bytes, be it the one without a name; then the doctor's fix.
expect_off() { gather | grep -Fx "$1"': hklm\software\khronos\opencl\vendors -> c:\off.dll (x86-64)'; }
add "$vendors" /v 'C:\long.dll' /d abc /reg:64
expect_off active
add "$vendors" /v 'C:\long.dll' /d abcd /reg:64
expect_off 'cut off'
add "$vendors" /v 'C:\long.dll' /t REG_DWORD /d 1 /reg:64
add "$vendors" /ve /t REG_BINARY /d 0000000000 /reg:64
expect_off 'cut off'
add "$vendors" /ve /t REG_DWORD /d 1 /reg:64
expect_off active
