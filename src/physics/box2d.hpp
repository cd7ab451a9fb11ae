#pragma once

#include <box2d/box2d.h>

#include <algorithm>
#include <cmath>
#include <scene/base/geometry.hpp>
#include <scene/physics/physics_body.hpp>

#include "physics/body.hpp"
#include "physics/engine.hpp"
#include "physics/joint.hpp"

namespace scene::detail {

/// A Box2D body's origin is its centre of mass, since Box2D loses the inertia of an offset shape to rounding.
struct Body::Rigid {
    b2Body* body = nullptr;
    b2Body* shadow = nullptr;
    b2Joint* pin = nullptr;
    /// Where the body was before the step.
    b2Vec2 start{0, 0};
    float startAngle = 0;
    /// Once something has moved it, a body that is not dynamic is kinematic, and so wakes what it meets.
    bool isMobile = false;
    /// Whether a force, a field or the game changed its velocity for this step.
    bool isDriven = false;
};

struct Joint::Link {
    b2Joint* joint = nullptr;
};

/// Within what Box2D can square and add without overflow. NaN becomes 0.
inline float toFloat(double value, double limit = 1e7) {
    return std::isnan(value) ? 0 : static_cast<float>(std::clamp(value, -limit, limit));
}
inline b2Vec2 toMeters(Vec2 points) { return {toFloat(points.x / pointsPerMeter), toFloat(points.y / pointsPerMeter)}; }
inline Vec2 toPoints(b2Vec2 meters) { return Vec2{meters.x, meters.y} * pointsPerMeter; }

inline Body& ownerOf(b2Body& body) {
    return *reinterpret_cast<Body*>(body.GetUserData().pointer);  // NOLINT(performance-no-int-to-ptr): Box2D's way.
}

/// Decides how a contact that is about to be solved bounces. Bodies that are pulled must be able to come to rest, and
/// free ones must bounce even at a glancing angle.
void tuneBounce(b2Contact& contact, float dt);

/// Replaces the fixtures of `target` by the shape of `body` at its present scale.
void buildFixtures(b2Body& target, const Body& body);
b2Joint* buildJoint(b2World& world, const Joint& joint);

}  // namespace scene::detail
