#include "Tests/Payloads/PayloadJob.h"

#include <OpenNet/NameList.h>

using namespace OpenNet;
using namespace OpenNet::Test;

BOOST_AUTO_TEST_SUITE(NameLists)

BOOST_AUTO_TEST_CASE(ListsLoadAsPeoplePublishThem)
{
    const Folder folder;
    NameList list;
    REQUIRE_OK(
        list.Load(folder
                      .Write("list", "\xef\xbb\xbf[Adblock Plus 2.0]\r\n! Title\r\n# A comment\r\n\r\n"
                                     "  Plain.Example.  # why\r\n127.0.0.1 localhost\r\n::1 ip6-localhost\r\n"
                                     "0.0.0.0\thosts.example second.example\r\n*.star.example\r\n||rule.example^\r\n"
                                     "||option.example^$third-party\r\n||path.example/ads^\r\n@@||allowed.example^\r\n"
                                     "page.example##.banner\r\nplain.example")
                      .c_str()));
    BOOST_TEST(list.GetCount() == 5);
    for (const char* name : {"plain.example", "A.b.HOSTS.example.", "second.example", "star.example", "a.rule.example"})
        BOOST_TEST(list.Covers(name), name);
    for (const char* name : {"example", "notplain.example", "plain.example.org", "localhost", "option.example",
                             "path.example", "allowed.example", "page.example", ""})
        BOOST_TEST(!list.Covers(name), name);
    BOOST_TEST(Displayed([&](FILE* out) { return list.Display(out); }).starts_with("Names: 5\nSkipped: 7\n"));
}

BOOST_AUTO_TEST_CASE(PartsOfUrlsInAnAdblockListAreNoDomains)
{
    const Folder folder;
    const std::string adblock =
        folder.Write("adblock", "[Adblock Plus 2.0]\n&ad_type=\n-ad-banner.\n.com\nads.\na.org");
    const std::string plain = folder.Write("plain", "/ads/banner\n.net\nb.org\t! why");
    NameList list;
    REQUIRE_OK(list.Load(std::array{adblock.c_str(), plain.c_str()}.data(), 2));
    BOOST_TEST(Displayed([&](FILE* out) { return list.Display(out); }).starts_with("Names: 3\nSkipped: 6\n"));
    BOOST_TEST((list.Covers("a.org") && list.Covers("b.org") && list.Covers("c.net") && !list.Covers("d.com")));
}

BOOST_AUTO_TEST_CASE(AListWithoutNamesDeservesAWarning)
{
    const Folder folder;
    BOOST_TEST(Ends(Tool("check " + folder.Write("list", "||a.com^$important")), 0, "list holds no domain name"));
}

BOOST_AUTO_TEST_CASE(CheckTellsAListsKindByItsFirstEntry)
{
    const Folder folder;
    for (const auto& [text, told] : {std::pair("# via socks5://proxy\na.org", "Names: 1\n"),
                                     {"\xef\xbb\xbf# Why\r\r1001: /foo/", "Patterns: 1\n"},
                                     {"1:/#include <stdio/", "Patterns: 1\n"}})
        BOOST_TEST(Tool("check " + folder.Write("list", text)).output.find(told) != std::string::npos, text);
}

BOOST_AUTO_TEST_CASE(ABadLineIsRefusedWithItsNumberAndTheListStays)
{
    const Folder folder;
    NameList list;
    REQUIRE_OK(list.Load(folder.Write("good", "example.com").c_str()));
    for (const std::string& line :
         Frames{"https://example.org/", "two words", "a..b", "bücher.example", "a.*.org", std::string(300, 'a')})
        CHECK_STATUS(list.Load(folder.Write("bad", "example.org\n\n" + line).c_str()), STATUS_INVALID_ARGUMENT,
                     "bad:3: ");
    BOOST_TEST(list.Covers("example.com"));
    BOOST_TEST(!list.Covers("example.org"));
    BOOST_TEST(Ends(Tool("check --drop-names " + folder / "bad"), 1, "bad:3: "));
    BOOST_TEST(Tool("check " + folder / "good").output.find("Names: 1\n") != std::string::npos);
}

BOOST_AUTO_TEST_SUITE_END()
