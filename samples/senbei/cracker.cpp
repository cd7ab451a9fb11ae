#include "cracker.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <utility>

namespace senbei {

Cracker::Cracker(std::function<void(Cracker&, int)> didLeave)
    : didLeave_(std::move(didLeave)), face_(addChild<SpriteNode>("cracker")), steam_(addChild<EmitterNode>()) {
    setUserInteractionEnabled(true);
    face_->setColorBlendFactor(1);
    face_->setScale(0);
    face_->run(Action::scaleTo(1, 0.3).withTiming(easing::backOut));

    steam_->setZPosition(1);
    steam_->setParticleTexture(Texture("puff"));
    steam_->setParticleLifetime(1.4);
    steam_->setParticlePositionRange({70, 40});
    steam_->setEmissionAngle(pi / 2);
    steam_->setEmissionAngleRange(0.6);
    steam_->setParticleSpeed(60);
    steam_->setParticleScaleSpeed(0.7);
    steam_->setParticleAlphaSequence({{0, 0.35, 0}, {0, 0.25, 1}});
    bakeSide();
}

void Cracker::bakeSide() {
    baking_ = schedule(0.1, &Cracker::bake, {.key = "bake"});
    face_->setColor(Color::white);
    face_->run(Action::sequence(Action::colorize(Color::hex(0xf0a63c), 1, golden * 0.1),
                                Action::colorize(Color::hex(0x2e1d14), 1, (burnt - golden) * 0.1)),
               "brown");
}

void Cracker::bake() {
    steam_->setParticleBirthRate(static_cast<double>(baking_.fireCount()) / 6);
    if (baking_.fireCount() == burnt) leave(0, Action::fadeOut(0.5));
}

void Cracker::touchBegan(const Touch& /*touch*/) {
    const int points = std::max(0, 50 - 2 * std::abs(static_cast<int>(baking_.fireCount()) - golden));
    if (firstSidePoints_) {
        run(Action::playSound("chime"));
        leave(*firstSidePoints_ + points, Action::moveTo({850, 250}, 0.4).withTiming(easing::quadOut));
    } else {
        firstSidePoints_ = points;
        face_->run(Action::sequence(Action::playSound("whoosh"), Action::scaleYTo(0, 0.1), Action::scaleYTo(1, 0.1)));
        bakeSide();
    }
}

void Cracker::leave(int points, const Action& exit) {
    setUserInteractionEnabled(false);
    baking_.cancel();
    face_->removeAction("brown");
    steam_->setParticleBirthRate(0);
    didLeave_(*this, points);
    run(Action::sequence(exit, Action::fadeOut(0.6), Action::removeFromParent()));
}

}  // namespace senbei
