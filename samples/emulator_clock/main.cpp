// An emulator runs its CPU a frame at a time, and must make exactly as many sound samples as that time holds.
#include <cstdint>
#include <iomanip>
#include <iostream>
#include <scene/core.hpp>
using namespace scene;

int main() {
    const Rate cpu(39'375'000, 22);
    RateConverter framesToCycles(60, cpu);
    RateConverter cyclesToSamples(cpu, 44'100);

    std::uint64_t cycles = 0;
    std::uint64_t samples = 0;
    std::cout << "   frame        cycles      samples   one sample in 41 cycles\n";
    for (int frame = 1; frame <= 216'000; ++frame) {
        const std::uint64_t due = framesToCycles.advance(1);
        cycles += due;
        samples += cyclesToSamples.advance(due);
        if (frame <= 3 || frame == 60 || frame == 3'600 || frame == 19'800 || frame == 216'000) {
            std::cout << std::setw(8) << frame << std::setw(14) << cycles << std::setw(13) << samples << std::setw(26)
                      << cycles / 41 << '\n';
        }
    }
    std::cout << "An hour holds 158760000 samples. The converter is never a whole one behind; the divider drifts.\n";
}
