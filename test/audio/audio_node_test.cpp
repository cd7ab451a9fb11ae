#include <string>
#include <string_view>

#include "support/stage.hpp"

using namespace support;

namespace {

struct WithSound : Bed {
    WithSound() {
        // Half a second of 8-bit silence at 8,000 Hz.
        constexpr std::string_view header(
            "RIFF\xc4\x0f\0\0WAVEfmt \x10\0\0\0\1\0\1\0\x40\x1f\0\0\x40\x1f\0\0\1\0\x08\0data\xa0\x0f\0\0", 44);
        folder.write("beep.wav", std::string(header) + std::string(4000, '\x80'));
    }

    Folder folder;
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(audio_node, WithSound)

BOOST_AUTO_TEST_CASE(a_sound_can_be_waited_for_with_no_device) {
    node->run(Action::sequence(Action::playSound("beep"), say("a"), Action::playSound("Beep.caf", true), say("b")));
    world.advance(1);
    BOOST_TEST(log == "a@0 b@0.5");
}

BOOST_AUTO_TEST_CASE(a_missing_or_broken_sound_warns_once_and_takes_no_time) {
    folder.write("torn.ogg", "not a sound");
    for (const char* name : {"no such sound", "torn"}) {
        const Warnings warnings;
        BOOST_TEST(Action::playSound(name, true).duration() == Duration());
        BOOST_TEST(AudioNode(name).duration() == Duration());
        BOOST_TEST(warnings.isOneAbout(name));
    }
    CHECK_THROWS(LoadError, "torn.ogg", AudioNode::load("torn.ogg"));
}

BOOST_AUTO_TEST_CASE(music_loops_and_follows_its_actions) {
    const auto music = world.addChild<AudioNode>("beep");
    music->run(Action::sequence(Action::changeVolumeTo(0, 2), Action::changePlaybackRateBy(1, 1), Action::pause()));
    world.advance(1.5);
    BOOST_TEST(music->isPlaying());
    BOOST_TEST(music->volume() == 0.25);
    world.advance(2);
    BOOST_TEST(music->playbackRate() == 2);
    BOOST_TEST(!music->isPlaying());
}

BOOST_AUTO_TEST_CASE(a_sound_that_does_not_loop_ends_by_the_scenes_time) {
    const auto once = world.addChild<AudioNode>("beep");
    once->setAutoplayLooped(false);
    BOOST_TEST(!once->isPlaying());
    once->play();
    world.advance(0.4);
    BOOST_TEST(once->isPlaying());
    world.advance(0.2);
    BOOST_TEST(!once->isPlaying());
}

BOOST_AUTO_TEST_SUITE_END()
