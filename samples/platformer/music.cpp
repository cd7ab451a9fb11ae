#include "music.hpp"

#include <map>
#include <scene/audio.hpp>
#include <string>

namespace ember {

void playMusic(const std::string& tune) {
    static std::map<std::string, scene::AudioPlayer> players;
    scene::AudioPlayer& wanted = players.try_emplace(tune, tune).first->second;
    if (!wanted.isPlaying()) wanted.setVolume(0);
    wanted.setLoops(true);
    wanted.play();
    for (auto& [name, player] : players) player.fadeTo(name == tune ? 1 : 0, 1.0);
}

}  // namespace ember
