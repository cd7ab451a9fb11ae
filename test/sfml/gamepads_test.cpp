#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <array>
#include <scene/controls.hpp>
#include <scene/sfml/adapter.hpp>
#include <string>

#include "support/stage.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(sfml_gamepads, Stage)

BOOST_AUTO_TEST_CASE(a_gamepad_that_was_plugged_in_before_the_start_is_read_by_its_own_layout) {
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    BOOST_TEST_REQUIRE(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0);
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_UNKNOWN, 4, 8, 0);
    SDL_Joystick* const pad = SDL_JoystickOpen(device);
    std::array<char, 33> id{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(pad), id.data(), id.size());
    std::fill_n(&id[4], 4, '0');  // A mapping leaves out this checksum of the name.
    SDL_GameControllerAddMapping((std::string(id.data()) + ",Odd pad,a:b5,b:b0,lefty:a3,righttrigger:b2,").c_str());
    {
        Controls controls(world);
        controls.bind("jump", GamepadButton::South);
        controls.bind("fire", GamepadButton::RightTrigger);
        controls.bindAxis("climb", GamepadAxis::LeftY);
        SfmlAdapter adapter(view);
        adapter.pollControllers();
        BOOST_TEST(controls.hasGamepad());

        SDL_JoystickSetVirtualButton(pad, 0, 1);
        SDL_JoystickSetVirtualButton(pad, 2, 1);
        SDL_JoystickSetVirtualAxis(pad, 3, SDL_JOYSTICK_AXIS_MIN);
        adapter.pollControllers();
        BOOST_TEST(!controls.isDown("jump"));
        BOOST_TEST(controls.isDown("fire"));
        BOOST_TEST(controls.axis("climb") == 1);

        for (const Uint8 state : {Uint8{1}, Uint8{0}}) {
            SDL_JoystickSetVirtualButton(pad, 5, state);
            SDL_JoystickUpdate();
        }
        adapter.pollControllers();
        view.advance(1.0 / 60);
        BOOST_TEST(controls.wasPressed("jump"));

        SDL_JoystickClose(pad);
        SDL_JoystickDetachVirtual(device);
        adapter.pollControllers();
        BOOST_TEST(!controls.isDown("fire"));
        BOOST_TEST(controls.axis("climb") == 0);
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

BOOST_AUTO_TEST_SUITE_END()
