#include <string>

#include "support/levels.hpp"

using namespace support;

namespace {

struct Reel : Levels {
    /// The number of the sheet's frame that a sprite shows every `step`, from half a step on.
    std::string framesOf(const Action& action, double step) {
        const TextureAtlas sheet = TextureAtlas("hero");
        const auto sprite = world->addChild<SpriteNode>();
        sprite->run(action);
        std::string seen;
        for (view.advance(step / 2); sprite->hasActions(); view.advance(step)) {
            for (const char* name : {"9", "10", "11"}) {
                if (sprite->texture().image() == sheet.textureNamed(std::string("hero ") + name).image())
                    seen += std::string(name) + ' ';
            }
        }
        return seen + (sprite->texture() ? "kept" : "restored");
    }
};

}  // namespace

BOOST_FIXTURE_TEST_SUITE(import_animations, Reel)

BOOST_AUTO_TEST_CASE(aseprites_tags_play_in_the_files_order_with_their_times_and_directions) {
    const auto tags = load<ActionTable>("hero.json");
    BOOST_TEST(framesOf(tags.at("walk"), 0.1) == "9 10 11 11 11 kept");
    BOOST_TEST(framesOf(tags.at("back"), 0.1) == "11 11 11 10 11 11 11 10 kept");
    BOOST_TEST(framesOf(Action::named("sway", "hero"), 0.1) == "9 10 11 11 11 10 kept");
    CHECK_THROWS(LoadError, "no action \"run\"", Action::named("run", "hero"));
}

BOOST_AUTO_TEST_CASE(cocos_animations_of_both_formats_load_their_sheets_loop_and_restore) {
    const auto dances = load<ActionTable>("dances.plist");
    BOOST_TEST(framesOf(dances.at("old"), 0.25) == "9 10 kept");
    BOOST_TEST(framesOf(dances.at("new"), 0.25) == "9 11 11 11 9 11 11 11 restored");
    BOOST_TEST(warnings.all.empty());
}

BOOST_AUTO_TEST_CASE(a_texture_packer_frame_is_turned_back_and_untrimmed) {
    BOOST_TEST(spelt(TextureAtlas::load("packer.json").textureNamed("turned").image()) == ".rr .gy .ry ... ");
}

BOOST_AUTO_TEST_SUITE_END()
