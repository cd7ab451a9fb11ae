#include <filesystem>

#include "support/stage.hpp"

using namespace support;

BOOST_FIXTURE_TEST_SUITE(files_search_path, Folder)

BOOST_AUTO_TEST_CASE(a_file_is_found_in_any_letter_case_and_with_any_characters) {
    const path file = write(u8"Level One/せんべい.TXT", "x");
    BOOST_TEST(equivalent(findFile("level one/せんべい.txt").value_or(root), file));
    BOOST_TEST(!findFile("level two"));
    BOOST_TEST(!findFile(""));
}

BOOST_AUTO_TEST_CASE(a_name_that_a_mac_stored_with_its_marks_apart_is_found) {
    const path file = write(u8"ホ\u3099タンハ\u309a E\u0301", "x");
    BOOST_TEST(findFile("ボタンパ é").value_or("") == file);
    BOOST_TEST(findFile("ボタンパ É").value_or("") == file);
    BOOST_TEST(!findFile("ホタンパ é"));
}

BOOST_AUTO_TEST_CASE(folders_are_tried_in_the_order_in_which_they_were_added) {
    Folder later;
    const path first = write("a", "1");
    const path second = later.write("a", "2");
    BOOST_TEST(findFile("a").value_or("") == first);
    removeSearchPath(root);
    BOOST_TEST(findFile("a").value_or("") == second);
    CHECK_REJECTS("folder", addSearchPath(""));
}

BOOST_AUTO_TEST_CASE(a_file_that_cannot_be_read_gives_its_path_and_the_cause) {
    CHECK_THROWS(LoadError, "absent.png", Image::load("absent.png"));
    CHECK_THROWS(LoadError, "empty", Image::load(write("a.png", "")));
    CHECK_THROWS(LoadError, "LFS",
                 Image::load(write("b.png", "version https://git-lfs.github.com/spec/v1\noid sha256:0\n")));
    CHECK_THROWS(LoadError, "folder", Image::load(root));
}

BOOST_AUTO_TEST_SUITE_END()
