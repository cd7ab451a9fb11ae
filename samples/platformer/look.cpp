#include "look.hpp"

#include <algorithm>
#include <scene/audio.hpp>
#include <scene/user_defaults.hpp>
#include <string_view>

namespace ember {

Screen::Screen(std::string_view mapName) : Scene({320, 180}), map(addChild(TiledMap::load(mapName))) {
    setScaleMode(ScaleMode::IntegerFit);
    setSnapsToPixels(true);
    eye->setPosition(160, 90);
    setCamera(eye->addChild<CameraNode>());
    overlay = camera()->addChild<Node>();
    overlay->setZPosition(10);
}

void Screen::shake(double distance) {
    if (UserDefaults::standard().get("Shake", true)) camera()->run(Action::shake(distance, 0.3));
}

Ptr<LabelNode> addText(Node& parent, std::string_view text, Vec2 position, int size, const Color& color) {
    auto label = parent.addChild<LabelNode>(Font("letters"), text);
    label->setPosition(position);
    label->setFontSize(8 * size);
    label->setFontColor(color);
    label->setShadow({0, -std::min(size, 2)}, night);
    return label;
}

Ptr<ui::Menu> addMenu(Node& parent) {
    auto menu = parent.addChild<ui::Menu>();
    menu->setTheme({.font = Font("letters"), .fontSize = 8, .color = night, .focusColor = gold});
    menu->onFocusChange([] { playSound("blip"); });
    return menu;
}

Ptr<SpriteNode> addFigure(Node& parent, std::string_view picture, int frameCount, Vec2 feet) {
    auto figure = parent.addChild<SpriteNode>(Texture(picture).frames(frameCount).front());
    figure->setName(picture);
    figure->setAnchorPoint({0.5, 0});
    figure->setPosition(feet);
    return figure;
}

Action cycle(std::string_view picture, int frameCount, Duration timePerFrame) {
    return Action::repeatForever(Action::animate(Texture(picture).frames(frameCount), timePerFrame));
}

void burst(Node& parent, Vec2 position, const Color& color, int count) {
    auto motes = parent.addChild<EmitterNode>();
    motes->setPosition(position);
    motes->setZPosition(2);
    motes->setParticleTexture(Texture("mote"));
    motes->setParticleColor(color);
    motes->setParticleColorBlendFactor(1);
    motes->setNumParticlesToEmit(count);
    motes->setParticleBirthRate(1000);
    motes->setParticleLifetime(0.5);
    motes->setParticleSpeed(30 + count);
    motes->setParticleSpeedRange(30 + count);
    motes->setEmissionAngleRange(2 * pi);
    motes->setParticleAlphaSpeed(-2);
    motes->run(Action::sequence(Action::wait(0.7), Action::removeFromParent()));
}

void setLit(SpriteNode& lamp, bool isLit) {
    lamp.setTexture(Texture(lamp.name()).frames(2).at(isLit ? 1 : 0));
    lamp.removeAllChildren();
    if (!isLit) return;
    const double height = lamp.size().height;
    for (const double radius : {height / 4, height / 2}) {
        auto glow = lamp.addChild<ShapeNode>(Path::circle(radius));
        glow->setY(height - 7);
        glow->setFillColor(gold.withAlpha(0.16));
        glow->setLineWidth(0);
        const Action swell = Action::scaleBy(1.15, 0.7).withTiming(easing::quadInOut);
        glow->run(Action::repeatForever(Action::sequence(swell, swell.reversed())));
    }
}

}  // namespace ember
