// A game written against a release, with names of its own that later releases also use. It must keep compiling, so a
// released header may not declare any of them in a public namespace.
#include <memory>
#include <scene/cocos.hpp>
#include <scene/scene.hpp>
#include <scene/sfml/adapter.hpp>
#include <tuple>

using namespace scene;
using namespace scene::cocos;

struct Animated {};
struct AudioBus {};
struct AudioCapture {};
struct AudioPlayer {};
struct Canvas {};
struct CanvasNode {};
struct CharacterController {};
struct Connection {};
struct Controls {};
struct GamepadAxis {};
struct GamepadButton {};
struct GamepadEvent {};
struct PlayingSound {};
struct Signal {};
struct TileDefinition {};
struct TileGroup {};
struct TileMapNode {};
struct TileProperties {};
struct TileSet {};
struct TiledMap {};
struct UserDefaults {};

namespace ui {
struct Button {};
}  // namespace ui

// Variables, since functions would only overload the library's.
constexpr int addSearchTree = 1;
constexpr int allOf = 1;
constexpr int anyOf = 1;
constexpr int playSound = 1;
constexpr int registerClass = 1;

/// Its members have names that the library's classes may gain. None of them may become an override.
struct OwnNames : Scene {
    int draw() { return ++calls; }
    int resetInterpolation() { return ++calls; }
    int teleportBy(Vec2 /*shift*/) { return ++calls; }
    int didLoad() { return ++calls; }

    std::tuple<Animated, AudioBus, AudioCapture, AudioPlayer, Canvas, CanvasNode, CharacterController, Connection,
               Controls, GamepadAxis, GamepadButton, GamepadEvent, PlayingSound, Signal, TileDefinition, TileGroup,
               TileMapNode, TileSet, TiledMap, UserDefaults, ui::Button>
        own;
    int calls = addSearchTree + allOf + anyOf + playSound + registerClass;
};

int main() { return std::make_shared<OwnNames>()->draw() == 6 ? 0 : 1; }
