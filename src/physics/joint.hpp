#pragma once

#include <cstdint>
#include <scene/base/geometry.hpp>
#include <scene/base/ptr.hpp>
#include <scene/physics/physics_body.hpp>
#include <scene/physics/physics_joint.hpp>

#include "physics/body.hpp"

namespace scene::detail {

/// All that a `PhysicsJoint` is. Like a body's, its changes reach the engine at the next step.
struct Joint {
    enum class Kind : std::uint8_t { Pin, Fixed, Spring, Sliding, Limit };

    static Joint& of(const PhysicsJoint& joint) { return *joint.joint_; }

    Kind kind = Kind::Pin;
    Ptr<PhysicsBody> bodyA{}, bodyB{};
    /// In the scene's coordinates.
    Vec2 anchorA{}, anchorB{}, axis{};
    /// From each node's origin, and turning with it. They are set when the joint is added.
    Vec2 localA{}, localB{}, localAxis{};
    double referenceAngle = 0;

    double length = 0;
    bool hasLimits = false;
    double lowerLimit = 0;
    double upperLimit = 0;
    double frictionTorque = 0;
    double rotationSpeed = 0;
    double frequency = 0;
    double damping = 0;

    Vec2 reactionForce{};
    double reactionTorque = 0;
    bool hasChanged = true;
    World* world = nullptr;
    JointList::iterator inWorld{}, inBodyA{}, inBodyB{};
    /// The engine's own record.
    struct Link;
    Ptr<Link> link{};
};

}  // namespace scene::detail
