#include "Tests/Support/Rig.h"

#include <set>

using namespace OpenNet;
using namespace OpenNet::Test;
using namespace std::string_literals;

BOOST_AUTO_TEST_CASE(EveryStatusHasItsOwnNameAndADescription)
{
    std::set<std::string> names;
    for (int status = 0; status <= STATUS_QTY; ++status)
    {
        names.insert(Status_GetName(static_cast<Status>(status)));
        BOOST_TEST(std::string(Status_GetDescription(static_cast<Status>(status))).ends_with('.'));
    }
    BOOST_TEST(names.size() == STATUS_QTY + 1U);
    BOOST_TEST(Status_GetName(STATUS_NOT_ALLOWER_NULL_ARGUMENT) == "STATUS_NOT_ALLOWED_NULL_ARGUMENT");
    BOOST_TEST(Displayed([](FILE* out) { return Status_Display(STATUS_TIMEOUT, out); }) ==
               "STATUS_TIMEOUT: The time ran out.\n");
}

BOOST_AUTO_TEST_CASE(CodeIsSetAppendedAndReset)
{
    SourceCode code;
    BOOST_TEST((code.GetCode() == nullptr && code.GetCodeSize() == 0 && code.GetName() == ""s));
    CHECK_STATUS(code.ResetCode(), STATUS_CODE_NOT_SET);
    CHECK_STATUS(code.AppendCode(code), STATUS_EMPTY_CODE);
    REQUIRE_OK(code.SetCode("abcdef", 3));
    CHECK_STATUS(code.SetCode(nullptr, 0), STATUS_NOT_ALLOWED_NULL_ARGUMENT);
    CHECK_STATUS(code.SetCode("x", 0), STATUS_EMPTY_CODE);
    CHECK_STATUS(code.SetCode("x", 1), STATUS_CODE_ALREADY_SET);
    CHECK_STATUS(code.AppendCode("x", 0), STATUS_EMPTY_CODE);
    REQUIRE_OK(code.AppendCode("x", 1));
    REQUIRE_OK(code.AppendCode(code));
    REQUIRE_OK(code.AppendCode(code.GetCode(), 2));
    BOOST_TEST(code.GetCode() == "abcxabcxab");

    REQUIRE_OK(code.SetName("mine"));
    CHECK_STATUS(code.SetArgumentCount(0), STATUS_INVALID_ARGUMENT_COUNT);
    REQUIRE_OK(code.SetArgumentCount(2));
    BOOST_TEST(Displayed([&](FILE* out) { return code.Display(out); }) ==
               "Name: mine\nArguments: 2\nCode: 10 bytes\nabcxabcxab\n");
    REQUIRE_OK(code.ResetCode());
    BOOST_TEST(code.GetCodeSize() == 0U);
}

BOOST_AUTO_TEST_CASE(EachFaultOfAFileHasItsStatus)
{
    const Folder folder;
    SourceCode code;
    CHECK_STATUS(code.SetCode((folder / "missing.cl").c_str()), STATUS_CANNOT_OPEN_INPUT_FILE, "missing.cl");
    CHECK_STATUS(code.SetCode((folder / "").c_str()), STATUS_CANNOT_READ_INPUT_FILE, "folder");
    // Nothing is mapped at address 0.
    CHECK_STATUS(code.SetCode("/proc/self/mem"), STATUS_ERROR_READING_INPUT_FILE);
    CHECK_STATUS(code.SetCode(folder.Write("empty.cl", "").c_str()), STATUS_EMPTY_INPUT_FILE);
    CHECK_STATUS(code.SetCode("/dev/zero"), STATUS_INPUT_FILE_TOO_LARGE, "16 MiB");

    const std::string file = folder.Write("good.cl", "good");
    REQUIRE_OK(code.SetCode(file.c_str()));
    CHECK_STATUS(code.SetCode(file.c_str()), STATUS_CODE_ALREADY_SET);
    REQUIRE_OK(code.AppendCode(file.c_str()));
    BOOST_TEST(code.GetCode() == "goodgood");
}

BOOST_AUTO_TEST_CASE(EditsGoFromLeftToRightWithoutOverlap)
{
    SourceCode code;
    BOOST_TEST(code.Edit_Search("a") == 0U);
    REQUIRE_OK(code.SetCode("aaaaa b aa", 10));
    BOOST_TEST(code.Edit_Search("aa") == 3U);
    BOOST_TEST(code.Edit_Search("") + code.Edit_Search(nullptr) + code.Edit_Replace("", "x") +
                   code.Edit_Remove(nullptr) ==
               0U);
    BOOST_TEST(code.Edit_Replace("aa", "aaa") == 3U);
    BOOST_TEST(code.GetCode() == "aaaaaaa b aaa");
    BOOST_TEST(code.Edit_Replace(" ", nullptr) == 2U);
    BOOST_TEST(code.Edit_Remove("a") == 10U);
    BOOST_TEST(code.GetCode() == "b");
    BOOST_TEST(code.Edit_Remove("b") == 1U);
    BOOST_TEST((code.GetCode() == nullptr));
}

BOOST_AUTO_TEST_CASE(LinesKeepTheirEndings)
{
    Kernel kernel;
    BOOST_TEST((kernel.GetCodeLines() == nullptr && kernel.GetCodeLineCount() == 0));
    const std::string text = "a\nb\rc\r\nd\n\re\n\n";
    REQUIRE_OK(kernel.SetCode(text.data(), text.size()));
    const auto lines = [&] { return Frames(kernel.GetCodeLines(), kernel.GetCodeLines() + kernel.GetCodeLineCount()); };
    BOOST_TEST(lines() == (Frames{"a\n", "b\r", "c\r\n", "d\n\r", "e\n", "\n", ""}));
    kernel.Edit_Remove("\n");
    BOOST_TEST(lines() == (Frames{"ab\r", "c\r", "d\r", "e"}));
}
