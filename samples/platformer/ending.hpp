#pragma once

#include "look.hpp"

namespace ember {

/// Shows the score, and saves it if it is the best.
class Ending : public Screen {
public:
    explicit Ending(int score);

private:
    void didMoveToView(View& view) override;
};

}  // namespace ember
