#include "options.hpp"

#include <algorithm>
#include <scene/audio.hpp>
#include <scene/user_defaults.hpp>
#include <string>

#include "look.hpp"

namespace ember {
namespace {

UserDefaults& saved() { return UserDefaults::standard(); }

void addVolume(ui::Menu& menu, const std::string& name, const AudioBus& bus) {
    menu.addChild<ui::Slider>(name, bus.volume(), [name, bus](double volume) {
        bus.setVolume(volume);
        saved().set(name, volume);
        playSound("blip");
    });
}

}  // namespace

void applyOptions(View& view) {
    AudioBus::music().setVolume(std::clamp(saved().get("Music", 0.7), 0.0, 1.0));
    AudioBus::effects().setVolume(std::clamp(saved().get("Sounds", 1.0), 0.0, 1.0));
    view.setFullScreen(saved().get("Full screen", false));
    view.onFullScreenChange([](bool isOn) { saved().set("Full screen", isOn); });
}

void openOptions(ui::Menu& menu) {
    View& view = *menu.scene()->view();
    auto options = addMenu(*menu.parent());
    options->setPosition(menu.position());
    menu.setHidden(true);

    addVolume(*options, "Music", AudioBus::music());
    addVolume(*options, "Sounds", AudioBus::effects());
    options->addChild<ui::Toggle>("Shake", saved().get("Shake", true), [](bool isOn) { saved().set("Shake", isOn); });
    auto* const full =
        options
            ->addChild<ui::Toggle>("Full screen", view.isFullScreen(), [&view](bool isOn) { view.setFullScreen(isOn); })
            .get();
    full->schedule(0.1, [full, &view] { full->setOn(view.isFullScreen()); });  // F11 changes it too.

    const auto close = [&menu, self = options.get()] {
        menu.setHidden(false);
        self->removeFromParent();
    };
    options->addChild<ui::Button>("Back", close);
    options->onBack(close);
}

}  // namespace ember
