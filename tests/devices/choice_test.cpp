#include "core/devices/choice.h"
#include "tests/support/suite.h"

namespace pixelscope::test {
namespace {

DeviceInfo madeUp(const QString& name, DeviceType type, bool unified = true, std::uint64_t items = 256, int units = 1) {
    DeviceInfo device;
    device.id = "vendor:" + name.toLower();
    device.name = name;
    device.type = type;
    device.unifiedMemory = unified;
    device.maxWorkItems = {items, items, items};
    device.computeUnits = units;
    device.clockMhz = 1000;
    return device;
}

DeviceChoice chooseAmong(const QString& wanted, const std::vector<DeviceInfo>& devices, const Workload& workload = {}) {
    return chooseDevice(wanted, [&] { return DeviceList{devices, {}}; }, workload);
}

} // namespace

class ChoiceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void ranksInAnyOrder() {
        // Discrete memory, then speed, then the limits. 2048³ is 0 in 32 bits.
        std::vector devices{madeUp("A", DeviceType::Gpu, true, 8192, 99), madeUp("B", DeviceType::Gpu, false, 1024, 99),
                            madeUp("C", DeviceType::Gpu, false, 4096, 1),
                            madeUp("D", DeviceType::Gpu, false, 2048, 99)};
        do {
            QCOMPARE(chooseAmong("GPU", devices).device.name, "D");
        } while (std::ranges::next_permutation(devices, {}, &DeviceInfo::name).found);
    }

    void knowsThatComputeUnitsDifferByMaker() {
        DeviceInfo intel = madeUp("Arc", DeviceType::Gpu, false, 1024, 128);
        intel.vendor = "Intel(R) Corporation";
        DeviceInfo nvidia = madeUp("GeForce", DeviceType::Gpu, false, 64, 20);
        nvidia.vendor = "NVIDIA Corporation";
        QCOMPARE(chooseAmong("gpu", {intel, nvidia}).device.name, "GeForce");
    }

    void fallsBackToAGpuThenToAnything() {
        const DeviceInfo cpu = madeUp("Cpu", DeviceType::Cpu, true, 4096);
        const DeviceInfo gpu = madeUp("Gpu", DeviceType::Gpu);
        QVERIFY(chooseAmong("cpu", {gpu, cpu}).notice.isEmpty());
        QCOMPARE(chooseAmong("accelerator", {cpu, gpu}).device.name, "Gpu");
        QCOMPARE(chooseAmong("gpu", {cpu}).device.name, "Cpu");
        QVERIFY(chooseAmong("gpu", {cpu}).notice.english().contains("Cpu"));
        QVERIFY_THROWS_EXCEPTION(DeviceError, chooseAmong("gpu", builtInDevices().devices));
        QCOMPARE(defaultDevice(builtInDevices()).device.id, "native");
    }

    void theDefaultIsNeverACpuDevice() {
        const DeviceInfo cpu = madeUp("Cpu", DeviceType::Cpu, false, 4096, 99);
        QCOMPARE(defaultDevice({{cpu}, {}}).device.id, "native");
        QVERIFY(defaultDevice({{cpu}, {}}).notice.isEmpty());
        QCOMPARE(defaultDevice({{cpu, madeUp("Gpu", DeviceType::Gpu)}, {}}).device.name, "Gpu");
    }

    void passesOverSimulatorsAndUnusableDevices() {
        DeviceInfo simulator = madeUp("Simulator", DeviceType::Gpu, false);
        simulator.simulator = true;
        DeviceInfo broken = madeUp("Broken", DeviceType::Gpu, false);
        broken.problem = Message("broken");
        QCOMPARE(chooseAmong("gpu", {simulator, broken, madeUp("Cpu", DeviceType::Cpu)}).device.name, "Cpu");
        QCOMPARE(chooseAmong("gpu", {broken, simulator}).device.name, "Simulator");
    }

    void findsByIdOrPartOfAName() {
        DeviceInfo twin = madeUp("Radeon", DeviceType::Gpu);
        twin.id += "#2";
        const std::vector devices{madeUp("Radeon", DeviceType::Gpu), twin, madeUp("GeForce", DeviceType::Gpu)};
        QCOMPARE(chooseAmong("FORCE", devices).device.name, "GeForce");
        QCOMPARE(chooseAmong("vendor:radeon", devices).device.id, "vendor:radeon");
        QCOMPARE(chooseAmong("vendor:radeon#2", devices).device.label(), "Radeon #2");
        QVERIFY_THROWS_EXCEPTION(DeviceError, chooseAmong("rade", devices));
        QVERIFY_THROWS_EXCEPTION(DeviceError, chooseAmong("arc", devices));
    }

    void leavesOpenClAloneUnlessItWouldPay() {
        for (const char* word : {"native", "reference", "auto"}) {
            bool discovered = false;
            chooseDevice(word,
                         [&] {
                             discovered = true;
                             return DeviceList();
                         },
                         {4e8, Milliseconds(200)});
            QVERIFY2(!discovered, word);
        }
        // Counting 200 large files is less work than handing them to a driver, on any number of cores.
        const Workload light{6.7e9, Milliseconds(3400)};
        QCOMPARE(chooseAmong("auto", {madeUp("Gpu", DeviceType::Gpu)}, light).device.name, "native");
        const Workload heavy{1e9, Milliseconds(1e7)};
        QCOMPARE(chooseAmong("auto", {madeUp("Gpu", DeviceType::Gpu)}, heavy).device.name, "Gpu");
        QCOMPARE(chooseAmong("auto", {madeUp("Cpu", DeviceType::Cpu)}, heavy).device.name, "native");
    }

    void keepsADeviceThroughJson() {
        const QJsonObject json = toJson(madeUp("A", DeviceType::Accelerator, false, std::uint64_t{1} << 40, 7));
        QCOMPARE(toJson(deviceFromJson(json)), json);
        QCOMPARE(json["type"], "accelerator");
    }
};

PIXELSCOPE_SUITE(ChoiceTest)

} // namespace pixelscope::test

#include "choice_test.moc"
