#include "title.hpp"

#include <memory>
#include <scene/user_defaults.hpp>
#include <string>

#include "hero.hpp"
#include "intro.hpp"
#include "look.hpp"
#include "music.hpp"
#include "options.hpp"

namespace ember {

Title::Title() : Screen("home") {
    setLit(*addFigure(*this, "beacon", 2, map->object("beacon")->position), true);
    addFigure(*this, "hero", Hero::frameCount, map->object("start")->position)->run(Hero::standing());

    const Action rise = Action::moveBy({0, 3}, 1.2).withTiming(easing::quadInOut);
    addText(*overlay, "Ember", {0, 38}, 6, gold)->run(Action::repeatForever(Action::sequence(rise, rise.reversed())));
    if (const int best = UserDefaults::standard().get("best", 0); best > 0)
        addText(*overlay, "Best " + std::to_string(best), {0, -74}, 1, gold);
    addText(*overlay, "Arrows run. Space jumps. Escape pauses.", {0, -85});

    auto menu = addMenu(*overlay);
    menu->setY(-14);
    menu->addChild<ui::Button>("Play",
                               [this] { view()->presentScene(std::make_shared<Intro>(), Transition::crossFade(0.4)); });
    menu->addChild<ui::Button>("Options", [self = menu.get()] { openOptions(*self); });
    menu->addChild<ui::Button>("Quit", [this] { view()->quit(); });
}

void Title::didMoveToView(View& view) {
    applyOptions(view);
    view.setCursorVisible(true);
    playMusic("meadow");
}

}  // namespace ember
