// The Windows gatherer as a program of its own, in one compiler run. windows.sh builds it with MinGW.
#include "core/doctor/facts.cpp"
#include "core/doctor/files.cpp"
#include "core/doctor/gather_windows.cpp"
#include "core/support/file_system_windows.cpp"

#include <cstdio>

int main() {
    std::fputs(factsText(pixelscope::doctor::gatherFacts()).c_str(), stdout);
}
