// The mixer, through a capture.
#include <ios>

#include "measure.hpp"

#if __has_include(<scene/audio.hpp>)  // An earlier release may have none.
#include <cstdio>
#include <filesystem>
#include <fstream>
#include <functional>
#include <memory>
#include <random>
#include <scene/audio.hpp>
#include <scene/scene.hpp>
#include <string>

#include "wav.hpp"

namespace bench {
namespace {

using namespace scene;

void shareOfCore(const char* name, const std::function<void(Scene&)>& begin) {
    View heard({1, 1});
    View unheard({1, 1});
    AudioCapture capture(heard);
    for (View* view : {&heard, &unheard}) {
        view->presentScene(std::make_shared<Scene>());
        begin(*view->scene());
    }
    const auto mix = [&] {
        heard.advance(1.0 / 60);
        capture.clear();
    };
    const auto costs = race({mix, [&] { unheard.advance(1.0 / 60); }}, 9, 60);
    std::printf("%52s %8.2f %10.0f\n", name, (costs[0].mean - costs[1].mean) * 60 / 1e4, costs[0].worst);
}

std::function<void(Scene&)> nodes(int count, const std::string& sound, double volume) {
    return [=](Scene& world) {
        for (int i = 0; i < count; ++i) {
            const auto node = world.addChild<AudioNode>(sound);
            node->setVolume(volume);
            node->setPlaybackRate(world.random().uniform(0.9, 1.1));
        }
    };
}

}  // namespace

void sound() {
    const std::filesystem::path folder =
        std::filesystem::temp_directory_path() / ("scene-bench-" + std::to_string(std::random_device()()));
    std::filesystem::create_directories(folder);
    addSearchPath(folder);
    std::ofstream(folder / "mono.wav", std::ios::binary) << support::wavOf(2, support::tone(440), {.rate = 22'050});
    std::ofstream(folder / "stereo.wav", std::ios::binary)
        << support::wavOf(2, support::tone(440), {.rate = 44'100, .channels = 2});

    std::puts("\nThe mixer, beside the same scene with no output (% of a core; worst frame, us)");
    shareOfCore("64 mono voices of 22,050 Hz, each at its own rate", nodes(64, "mono", 0.01));
    shareOfCore("64 stereo voices of 44,100 Hz, likewise", nodes(64, "stereo", 0.01));
    shareOfCore("640 of those", nodes(640, "stereo", 0.01));
    shareOfCore("10,000 audio nodes at volume 0", nodes(10'000, "stereo", 0));

    View view({1, 1});
    const AudioCapture capture(view);
    std::printf("Starting a sound that has been loaded: %.1f us\n", race({[] { playSound("stereo"); }})[0].mean);
    AudioBus::master().stopAll();
    removeSearchPath(folder);
    std::filesystem::remove_all(folder);
}

}  // namespace bench
#else
void bench::sound() {}
#endif
