#include "pause_menu.hpp"

#include <functional>
#include <scene/audio.hpp>
#include <scene/ui.hpp>

namespace monsters {
using namespace scene;

PauseMenu::PauseMenu(Size size, const std::function<void()>& resume) {
    setUnscaled(true);
    setZPosition(10);
    setPosition(size.width / 2, size.height / 2);
    setAlpha(0.2);
    run(Action::fadeIn(0.2));
    addChild<SpriteNode>(Color::hex(0x14213d, 0.7), size);

    auto star = addChild<SpriteNode>("star");
    star->setY(200);
    star->setScale(1.8);
    star->run(Action::repeatForever(Action::rotateBy(-2 * pi, 2.0)));

    auto title = addChild<LabelNode>("Paused");
    title->setFontSize(64);
    title->setY(100);
    title->setOutline(3, Color::hex(0x14213d));
    title->setScale(0);
    title->run(Action::scaleTo(1, 0.4).withTiming(easing::backOut));

    auto menu = addChild<ui::Menu>();
    menu->setY(-70);
    menu->addChild<ui::Button>("Go on", resume);
    menu->addChild<ui::Slider>("Volume", AudioBus::master().volume(),
                               [](double volume) { AudioBus::master().setVolume(volume); });
    menu->addChild<ui::Toggle>("Music", !AudioBus::music().isMuted(), [](bool on) { AudioBus::music().setMuted(!on); });
    menu->addChild<ui::Button>("Quit", [this] { scene()->view()->quit(); });
    menu->onBack(resume);
    menu->onFocusChange([] { playSound("hit", {.volume = 0.2}); });
}

}  // namespace monsters
