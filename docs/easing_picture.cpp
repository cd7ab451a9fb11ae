// Draws images/easing.png: easing-picture --headless --seconds 0 --screenshot docs/images/easing.png
#include <array>
#include <cstddef>
#include <scene/scene.hpp>
#include <string>
#include <vector>
using namespace scene;

class Curves : public Scene {
public:
    Curves() : Scene({1100, 420}) {
        using namespace easing;
        setBackgroundColor(Color::white);
        addFamily("ease", {easeIn, easeOut, easeInEaseOut});
        addFamily("sine", {sineIn, sineOut, sineInOut});
        addFamily("quad", {quadIn, quadOut, quadInOut});
        addFamily("cubic", {cubicIn, cubicOut, cubicInOut});
        addFamily("quart", {quartIn, quartOut, quartInOut});
        addFamily("quint", {quintIn, quintOut, quintInOut});
        addFamily("expo", {expoIn, expoOut, expoInOut});
        addFamily("circ", {circIn, circOut, circInOut});
        addFamily("elastic", {elasticIn, elasticOut, elasticInOut});
        addFamily("back", {backIn, backOut, backInOut});
        addFamily("bounce", {bounceIn, bounceOut, bounceInOut});
    }

private:
    void addFamily(const std::string& family, const std::array<Easing, 3>& curves) {
        const double x = 12 + 100 * static_cast<double>(childCount());
        auto column = addChild<Node>();
        const std::array<std::string, 3> ways{"In", "Out", family == "ease" ? "InEaseOut" : "InOut"};
        for (std::size_t row = 0; row < 3; ++row) {
            auto cell = column->addChild<SpriteNode>(Color::hex(0xeef1f6), Size{76, 70});
            cell->setAnchorPoint({0, 0});
            cell->setPosition(x, 325 - 138 * static_cast<double>(row));
            std::vector<Vec2> points;
            for (int i = 0; i <= 200; ++i) points.emplace_back(i * 76 / 200.0, 70 * curves.at(row)(i / 200.0));
            auto line = cell->addChild<ShapeNode>(Path::lines(points));
            line->setStrokeColor(Color::hex(0x2457c5));
            line->setLineWidth(1.6);
            auto label = cell->addChild<LabelNode>(family + ways.at(row));
            label->setFontSize(12);
            label->setFontColor(Color::darkGray);
            label->setPosition(38, -38);
        }
    }
};

int main(int argc, char** argv) { return play<Curves>(argc, argv); }
