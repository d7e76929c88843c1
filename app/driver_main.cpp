#include "core/driver/server.h"

#include <cstdio>
#include <string_view>

int main(int argc, char** argv) {
    // The version tells a program that was upgraded while it ran.
    if (argc != 2 || std::string_view(argv[1]) != PIXELSCOPE_VERSION) {
        std::fputs("Only Pixelscope " PIXELSCOPE_VERSION " can start this program.\n", stderr);
        return 2;
    }
    pixelscope::opencl::serveParent();
}
