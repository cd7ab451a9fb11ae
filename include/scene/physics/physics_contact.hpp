#pragma once

#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/fwd.hpp>

namespace scene {

/// Two bodies have begun or ceased to touch. It is delivered after the step, where any change is safe.
/// A is the body that reached the scene first. Neither node is ever null.
struct PhysicsContact {
    Ptr<PhysicsBody> bodyA{}, bodyB{};
    Ptr<Node> nodeA{}, nodeB{};
    /// Where they first touched, in the scene's coordinates, and the direction from A to B there.
    Vec2 contactPoint{}, contactNormal{};
    /// How hard they met, as for `applyImpulse`. 0 if neither pushes the other, and at the end.
    double collisionImpulse = 0;
};

/// Takes a world's contacts in the scene's place.
class PhysicsContactDelegate {
public:
    virtual ~PhysicsContactDelegate() = default;
    virtual void didBeginContact(const PhysicsContact& /*contact*/) {}
    virtual void didEndContact(const PhysicsContact& /*contact*/) {}
};

}  // namespace scene
