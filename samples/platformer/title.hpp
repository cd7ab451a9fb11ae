#pragma once

#include "look.hpp"

namespace ember {

class Title : public Screen {
public:
    Title();

private:
    void didMoveToView(View& view) override;
};

}  // namespace ember
