#pragma once

#include <fmt/core.h>

#include <string>

namespace OpenNet::Internal
{

/// Hands the message to the callback of Process_RegisterWarningCallback, if there is one.
void Warn(const std::string& message);

template <typename First, typename... Others>
void Warn(fmt::format_string<First, Others...> format, First&& first, Others&&... others)
{
    Warn(fmt::format(format, std::forward<First>(first), std::forward<Others>(others)...));
}

}
