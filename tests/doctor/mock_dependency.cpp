// A library that is no driver. It is built twice, so that one copy can need the other.
extern "C" int mockDependency() {
    return 1;
}
