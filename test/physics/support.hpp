#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "support/stage.hpp"

namespace support {

/// A scene that logs its contacts, as "+ab" and "-ab".
struct Arena : Scene {
    Arena() : Scene({200, 100}) {}

    /// Undamped, and with no bounce.
    Ptr<Node> add(std::string_view name, Ptr<PhysicsBody> body, Vec2 position = {}, Node* parent = nullptr) {
        auto node = (parent ? parent : this)->addChild<Node>();
        node->setName(name);
        node->setPosition(position);
        body->setLinearDamping(0);
        body->setAngularDamping(0);
        body->setRestitution(0);
        node->setPhysicsBody(std::move(body));
        return node;
    }
    /// Of mass 1.
    Ptr<Node> addBox(std::string_view name, Vec2 position = {}) {
        return add(name, PhysicsBody::rectangle({150, 150}), position);
    }
    Ptr<Node> addFloor() { return add("floor", PhysicsBody::edge({-5000, 0}, {5000, 0})); }

    void didBeginContact(const PhysicsContact& contact) override {
        log += '+' + contact.nodeA->name() + contact.nodeB->name();
        if (onContact) onContact(contact);
    }
    void didEndContact(const PhysicsContact& contact) override {
        log += '-' + contact.nodeA->name() + contact.nodeB->name();
    }
    void updateWithTimeSinceLastUpdate(TimeInterval /*dt*/) override {
        if (onFrame) onFrame();
    }

    std::string log;
    std::function<void(const PhysicsContact&)> onContact;
    std::function<void()> onFrame;
};

struct Space : Arena {
    Space() { physicsWorld().setGravity({0, 0}); }
};

}  // namespace support
