#include <box2d/box2d.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <scene/scene.hpp>

#include "measure.hpp"

namespace bench {
namespace {

using namespace scene;

/// Elastic balls in a closed box with no gravity, so that they collide for ever and none sleeps.
struct Gas {
    static constexpr double side = 1200;
    static constexpr double radius = 12;

    Gas() {
        scene.physicsWorld().setGravity({0, 0});
        scene.setPhysicsBody(PhysicsBody::edgeLoop(Rect{0, 0, side, side}));
        const b2BodyDef fixed;
        b2Body& walls = *world.CreateBody(&fixed);
        const std::array<Vec2, 5> corners{{{0, 0}, {side, 0}, {side, side}, {0, side}, {0, 0}}};
        for (std::size_t i = 0; i < 4; ++i) {
            b2EdgeShape edge;
            edge.SetTwoSided(inMeters(corners.at(i)), inMeters(corners.at(i + 1)));
            walls.CreateFixture(&edge, 0);
        }
        Random random(1);
        for (int i = 0; i < 1000; ++i) {
            const auto [row, column] = std::div(i, 32);
            addBall(Vec2{column + 1, row + 1} * 36, Vec2::fromAngle(random.uniform(0, 2 * pi)) * 600);
        }
    }

    static b2Vec2 inMeters(Vec2 points) {
        return {static_cast<float>(points.x / pointsPerMeter), static_cast<float>(points.y / pointsPerMeter)};
    }

    void addBall(Vec2 position, Vec2 velocity) {
        const auto node = scene.addChild<Node>();
        node->setPosition(position);
        PhysicsBody& body = node->setPhysicsBody(PhysicsBody::circle(radius));
        body.setVelocity(velocity);
        body.setRestitution(1);
        body.setFriction(0);
        body.setLinearDamping(0);

        b2BodyDef ball;
        ball.type = b2_dynamicBody;
        ball.position = inMeters(position);
        ball.linearVelocity = inMeters(velocity);
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(radius / pointsPerMeter);
        b2FixtureDef fixture;
        fixture.shape = &circle;
        fixture.density = fixture.restitution = 1;
        fixture.friction = 0;
        fixture.restitutionThreshold = 0.01F;  // The library's.
        world.CreateBody(&ball)->CreateFixture(&fixture);
    }

    void stepDirectly() {
        for (int i = 0; i < 2; ++i) world.Step(1.0F / 120, 8, 3);
    }

    Scene scene;
    b2World world{{0, 0}};
};

}  // namespace

void physics() {
    std::puts("\n1,000 colliding bodies, two steps a frame (us a frame)");
    std::puts("    scene      worst      Box2D    x Box2D");
    Gas gas;
    auto costs = race({[&] { gas.scene.advance(1.0 / 60); }, [&] { gas.stepDirectly(); }}, 15, 120);
    std::printf("%9.0f %10.0f %10.0f %10.2f\n", costs[0].mean, costs[0].worst, costs[1].mean,
                costs[0].mean / costs[1].mean);

    std::puts("\nA scene with no bodies (us a frame)");
    std::puts("never had any   had 1,000");
    Scene plain;
    gas.scene.removeAllChildren();
    gas.scene.setPhysicsBody(nullptr);
    costs = race({[&] { plain.advance(1.0 / 60); }, [&] { gas.scene.advance(1.0 / 60); }}, 99);
    std::printf("%13.3f %11.3f\n", costs[0].mean, costs[1].mean);
}

}  // namespace bench
