#include "support/stage.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(nodes_emitter, Bed)

BOOST_AUTO_TEST_CASE(the_population_is_the_birth_rate_times_the_lifetime_at_any_frame_rate) {
    for (const int rate : {7, 60, 144}) {
        const auto emitter = world.addChild<EmitterNode>();
        emitter->setParticleBirthRate(100);
        emitter->setParticleLifetime(0.505);
        world.advance(2, rate);
        BOOST_TEST(emitter->particleCount() == 51U);
    }
}

BOOST_AUTO_TEST_CASE(a_limited_emitter_stops_until_it_is_reset_and_a_paused_one_stands_still) {
    const auto emitter = node->addChild<EmitterNode>();
    emitter->setParticleBirthRate(100);
    emitter->setParticleLifetime(1);
    emitter->setNumParticlesToEmit(10);
    world.advance(0.5);
    node->setPaused(true);
    world.advance(5);
    BOOST_TEST(emitter->particleCount() == 10U);
    emitter->advanceSimulationTime(1);
    BOOST_TEST(emitter->particleCount() == 0U);
    emitter->resetSimulation();
    emitter->advanceSimulationTime(0.05);
    BOOST_TEST(emitter->particleCount() == 5U);
}

BOOST_AUTO_TEST_CASE(particles_leave_the_games_random_numbers_alone_and_have_a_limit) {
    const auto emitter = world.addChild<EmitterNode>();
    emitter->setParticleBirthRate(1e15);
    emitter->setParticleLifetime(1);
    Random expected = world.random();
    frame(0.1);
    BOOST_TEST(emitter->particleCount() == 100'000U);
    BOOST_TEST(world.random()() == expected());
}

BOOST_AUTO_TEST_CASE(keyframes_interpolate_step_loop_and_jump) {
    KeyframeSequence<double> sequence({0, 10, 30, 50}, {0, 0.5, 0.5, 1});
    BOOST_TEST(near(sequence.sample(0.25), 5));
    BOOST_TEST(near(sequence.sample(0.75), 40));
    BOOST_TEST(sequence.sample(9) == 50);
    sequence.setRepeatMode(RepeatMode::Loop);
    BOOST_TEST(near(sequence.sample(1.25), 5));
    sequence.setInterpolationMode(InterpolationMode::Step);
    BOOST_TEST(sequence.sample(0.75) == 30);
    BOOST_TEST(near(KeyframeSequence<Color>({Color::black, Color::white}, {0, 1}).sample(0.5), Color::gray));
    CHECK_REJECTS("times", KeyframeSequence<double>({1}, {0, 1}));
}

BOOST_AUTO_TEST_SUITE_END()
