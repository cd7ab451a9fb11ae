// Rigs that are hard on the solver, and the edges of single precision.
#include <algorithm>
#include <memory>
#include <utility>
#include <vector>

#include "support.hpp"

using namespace support;

namespace {

PhysicsBody& launch(Arena& arena, Vec2 position, Vec2 velocity) {
    PhysicsBody& body = *arena.add("ball", PhysicsBody::circle(4), position)->physicsBody();
    body.setVelocity(velocity);
    return body;
}

}  // namespace

BOOST_FIXTURE_TEST_SUITE(physics_stress, Space)

BOOST_AUTO_TEST_CASE(parts_of_one_machine_do_not_drive_it_by_a_one_way_push) {
    const auto chassis = add("chassis", PhysicsBody::rectangle({50, 50}));
    const auto strut = add("strut", PhysicsBody::circle(2), {15, 60});
    const auto wheel = add("wheel", PhysicsBody::rectangle({50, 50}), {30, 0});
    wheel->physicsBody()->setCollisionBitMask(0);
    physicsWorld().addJoint(PhysicsJointFixed::joint(chassis->physicsBody(), strut->physicsBody(), {15, 60}));
    physicsWorld().addJoint(PhysicsJointPin::joint(strut->physicsBody(), wheel->physicsBody(), {30, 0}));
    advance(2);
    BOOST_TEST(near(chassis->position(), {0, 0}, 0.1));
    physicsWorld().removeAllJoints();
    advance(2);
    BOOST_TEST(chassis->position().x < -15);
}

BOOST_AUTO_TEST_CASE(a_welded_part_that_shrinks_away_does_not_fling_its_ship) {
    for (const double away : {40, 80, 200}) {
        Arena arena;
        arena.addFloor();
        const auto ship = arena.add("ship", PhysicsBody::rectangle({40, 40}), {0, 100});
        const auto part = arena.add("part", PhysicsBody::circle(10), ship->position() + Vec2::fromAngle(1) * away);
        arena.physicsWorld().addJoint(
            PhysicsJointFixed::joint(ship->physicsBody(), part->physicsBody(), ship->position()));
        arena.advance(0.5);
        part->run(Action::scaleTo(0, 1.0));
        for (int step = 0; step < 300; ++step) {
            const Vec2 before = ship->position();
            arena.advance(1.0 / 120, 120);
            BOOST_TEST_REQUIRE(near(ship->position(), before, 5));
        }
    }
}

BOOST_AUTO_TEST_CASE(a_chain_holds_a_weight_of_a_hundred_links) {
    Arena arena;
    std::vector<Ptr<Node>> links;
    for (int i = 0; i <= 20; ++i) {
        links.push_back(arena.add("link", i < 20 ? PhysicsBody::rectangle({20, 4}) : PhysicsBody::circle(50),
                                  {i < 20 ? 20 * i : 440, 0}));
        links.back()->physicsBody()->setDynamic(i > 0);
        if (i > 0)
            arena.physicsWorld().addJoint(
                PhysicsJointPin::joint(links[i - 1]->physicsBody(), links[i]->physicsBody(), {20 * i - 10, 0}));
    }
    double gap = 0;
    for (int frame = 0; frame < 300; ++frame) {
        arena.advance(1.0 / 60);
        for (int i = 1; i < 20; ++i) gap = std::max(gap, links[i]->convertTo({-10, 0}, links[i - 1]).distance({10, 0}));
    }
    BOOST_TEST(gap < 4);
}

BOOST_AUTO_TEST_CASE(a_spin_keeps_its_rate_at_any_angle_and_so_does_what_is_welded_to_it) {
    const auto hub = add("hub", PhysicsBody::circle(20));
    const auto cap = add("cap", PhysicsBody::circle(10));
    hub->setZRotation(1e6);
    physicsWorld().addJoint(PhysicsJointFixed::joint(hub->physicsBody(), cap->physicsBody(), {}));
    for (const Ptr<Node>& part : {hub, cap}) part->physicsBody()->setAngularVelocity(10);
    advance(60);
    BOOST_TEST(near(hub->zRotation(), 1e6 + 600, 0.2));
    BOOST_TEST(near(cap->zRotation(), 600, 0.2));
}

BOOST_AUTO_TEST_CASE(a_level_far_from_the_origin_plays_as_one_near_it) {
    const auto landing = [](double x) {
        Arena arena;
        arena.add("floor", PhysicsBody::edge({-500, 0}, {500, 0}), {x, 0});
        launch(arena, {0, -1e5}, {0, -5000});  // It fell out long ago.
        PhysicsBody& ball = launch(arena, {x, 100}, {100, 0});
        ball.setContactTestBitMask(1);
        Vec2 touch;
        arena.onContact = [&](const PhysicsContact& contact) { touch = contact.contactPoint - Vec2{x, 0}; };
        arena.advance(1);
        return std::pair(touch, ball.node()->position() - Vec2{x, 0});
    };
    for (const double x : {1e6, -1e8}) {
        BOOST_TEST(near(landing(x).first, landing(0).first, 0.1));
        BOOST_TEST(near(landing(x).second, landing(0).second, 0.1));
    }
}

BOOST_AUTO_TEST_CASE(moving_bodies_too_far_apart_for_one_origin_warn_once) {
    const Warnings warnings;
    for (const double x : {0.0, 1e7}) launch(*this, {x, 0}, {100, 0});
    advance(1);
    BOOST_TEST(warnings.isOneAbout("million points"));
}

BOOST_AUTO_TEST_CASE(the_worlds_speed_does_not_lower_the_top_speed) {
    physicsWorld().setSpeed(10);
    const PhysicsBody& ball = launch(*this, {}, {30'000, 0});
    advance(0.1);
    BOOST_TEST(near(ball.node()->position().x, 30'000, 1));
}

BOOST_AUTO_TEST_CASE(a_ball_at_the_top_speed_stays_in_a_small_box) {
    setPhysicsBody(PhysicsBody::edgeLoop(Rect{0, 0, 20, 20}));
    PhysicsBody& ball = launch(*this, {10, 10}, Vec2::fromAngle(0.1) * 36'000);
    ball.setRestitution(1);
    ball.setFriction(0);
    advance(1);
    BOOST_TEST(Rect(0, 0, 20, 20).contains(ball.node()->position()));
}

BOOST_AUTO_TEST_CASE(a_force_from_a_callbacks_destructor_acts_for_a_sixtieth_of_a_second) {
    const Ptr<PhysicsBody> body = addBox("box")->physicsBody();
    scheduleOnce(0.1, [blast = std::shared_ptr<void>(nullptr, [&](void*) { body->applyForce({600, 0}); })] {});
    advance(1, 5);
    BOOST_TEST(near(body->velocity().x, 10, 1e-4));
}

BOOST_AUTO_TEST_CASE(a_body_that_went_to_another_scene_ends_no_contact_here) {
    Arena first;
    Arena second;
    for (Arena* arena : {&first, &second}) arena->addFloor();
    const auto hero = first.add("hero", PhysicsBody::circle(10), {0, 10});
    hero->physicsBody()->setContactTestBitMask(1);
    first.advance(1);
    hero->moveToParent(second);
    first.advance(0.1);
    BOOST_TEST(first.log == "+floorhero");
}

BOOST_AUTO_TEST_SUITE_END()
