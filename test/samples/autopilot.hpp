#pragma once

#include <algorithm>
#include <cmath>
#include <optional>
#include <scene/scene.hpp>

#include "platformer/hero.hpp"

namespace support {

/// Plays a level of the platformer by looking ahead: it runs right, jumps over what is in the way, and waits for lifts.
class Autopilot {
public:
    struct Wish {
        int way = 0;
        bool jumps = false;
    };

    /// Once a frame.
    Wish decide(scene::Scene& level) {
        const auto hero = level.childNode<ember::Hero>("//hero");
        const scene::Vec2 feet = hero->position();
        if (!hero->isSteered) target_.reset();
        if (!hero->isOnFloor()) {
            const bool hasArrived = target_ && feet.x > *target_ - 5;
            return {hasArrived ? 0 : 1, !hero->isFalling()};
        }
        target_.reset();
        const std::optional<scene::RayHit> next = floorAt(level, feet, 7, 12);
        if (next && feet.y - next->point.y < 50 && !(isLift(*next) && feet.y - next->point.y > 4))
            return {1, isEnemyAhead(level, feet)};
        for (int ahead = 8; ahead < 80; ahead += 2) {
            const std::optional<scene::RayHit> floor = floorAt(level, feet, ahead, 46);
            if (!floor) continue;
            const double rise = floor->point.y - feet.y;
            const double reach = (315 + std::sqrt(315 * 315 - 1800 * rise)) / 9 - 10;
            if (ahead > reach || (isLift(*floor) && (ahead > 30 || std::abs(rise) > 4))) break;
            target_ = feet.x + ahead + 14;
            return {1, true};
        }
        return {};
    }

private:
    static bool isLift(const scene::RayHit& hit) { return hit.body->node()->name() == "lift"; }

    /// What the hero would land on so far `ahead`, coming from `above` its feet. None if that is thorns or a wall.
    static std::optional<scene::RayHit> floorAt(scene::Scene& level, scene::Vec2 feet, double ahead, double above) {
        const double x = feet.x + ahead;
        for (const scene::RayHit& hit : level.physicsWorld().bodiesAlongRay({x, feet.y + above}, {x, feet.y - 70})) {
            if (hit.body->node()->name() == "thorns") return std::nullopt;
            if (hit.body->categoryBitMask() != ember::solid) continue;
            const bool hasThorns =
                std::ranges::any_of(level.physicsWorld().bodiesIn({x - 4, hit.point.y, 8, 3}),
                                    [](const auto& body) { return body->node()->name() == "thorns"; });
            return hit.normal.y > 0 && !hasThorns ? std::optional(hit) : std::nullopt;
        }
        return std::nullopt;
    }

    static bool isEnemyAhead(scene::Scene& level, scene::Vec2 feet) {
        return std::ranges::any_of(level.physicsWorld().bodiesIn({feet.x, feet.y, 34, 14}), [](const auto& body) {
            return body->node()->name() == "beetle" || body->node()->name() == "moth";
        });
    }

    std::optional<double> target_;
};

}  // namespace support
