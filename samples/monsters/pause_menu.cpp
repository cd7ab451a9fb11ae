#include "pause_menu.hpp"

namespace monsters {
using namespace scene;

PauseMenu::PauseMenu(Size size) {
    setUnscaled(true);
    setZPosition(10);
    setPosition(size.width / 2, size.height / 2);
    setAlpha(0);
    run(Action::fadeIn(0.2));
    addChild<SpriteNode>(Color::hex(0x14213d, 0.7), size);

    auto star = addChild<SpriteNode>("star");
    star->setY(110);
    star->setScale(1.8);
    star->run(Action::repeatForever(Action::rotateBy(-2 * pi, 2.0)));

    auto title = addChild<LabelNode>("Paused");
    title->setFontSize(64);
    title->setScale(0);
    title->run(Action::scaleTo(1, 0.4).withTiming(easing::backOut));

    auto hint = addChild<LabelNode>("Click or press Escape to go on");
    hint->setFontSize(22);
    hint->setY(-60);
    hint->run(Action::repeatForever(Action::sequence(Action::fadeAlphaTo(0.3, 0.7), Action::fadeIn(0.7))));
}

}  // namespace monsters
