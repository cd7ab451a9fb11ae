// Takes libsndfile's place in a build without the feature `sounds`.
#include <memory>
#include <string_view>

#include "audio/decoder.hpp"

namespace scene::detail {

const bool hasSndfile = false;

std::unique_ptr<Decoder> openWithSndfile(std::string_view bytes) { return openWithSfml(bytes); }

}  // namespace scene::detail
