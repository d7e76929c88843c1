#pragma once

#include "core/support/system_windows.h"

#include <array>
#include <cstring>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace pixelscope::doctor {

inline std::string toUtf8(std::wstring_view text) {
    std::string bytes(3 * text.size(), '\0');
    bytes.resize(
        static_cast<std::size_t>(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                                     bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr)));
    return bytes;
}

inline std::wstring fromUtf8(const std::string& bytes) {
    std::wstring text(bytes.size(), L'\0');
    text.resize(static_cast<std::size_t>(MultiByteToWideChar(CP_UTF8, 0, bytes.data(), static_cast<int>(bytes.size()),
                                                             text.data(), static_cast<int>(text.size()))));
    return text;
}

struct Value {
    std::wstring name;
    DWORD type = REG_NONE;
    std::string bytes;

    std::optional<DWORD> number() const {
        DWORD number = 0;
        if (type != REG_DWORD || bytes.size() != sizeof number) {
            return std::nullopt;
        }
        std::memcpy(&number, bytes.data(), sizeof number);
        return number;
    }

    /// Of a list of strings, the first, which is all that the loader takes.
    std::string text() const {
        std::wstring text(bytes.size() / sizeof(wchar_t), L'\0');
        std::memcpy(text.data(), bytes.data(), text.size() * sizeof(wchar_t));
        return type == REG_SZ || type == REG_MULTI_SZ ? toUtf8(text.c_str()) : "";
    }

    /// The loader has room for 4 bytes of data, with a byte a character, and gives up at the first that does not fit.
    bool stopsLoader() const {
        const bool isText = type == REG_SZ || type == REG_MULTI_SZ || type == REG_EXPAND_SZ;
        return bytes.size() / (isText ? sizeof(wchar_t) : 1) > sizeof(DWORD) || name.size() >= 1024;
    }
};

/// A key under HKEY_LOCAL_MACHINE, open for reading only. One that does not exist is empty.
class Key {
public:
    Key(const std::wstring& path, REGSAM view) {
        if (HKEY key = nullptr;
            RegOpenKeyExW(HKEY_LOCAL_MACHINE, path.c_str(), 0, KEY_READ | view, &key) == ERROR_SUCCESS) {
            key_.reset(key);
        }
    }

    std::vector<std::wstring> subkeys() const {
        std::vector<std::wstring> names;
        std::array<wchar_t, 256> name{};
        while (key_ &&
               RegEnumKeyW(key_.get(), static_cast<DWORD>(names.size()), name.data(), name.size()) == ERROR_SUCCESS) {
            names.emplace_back(name.data());
        }
        return names;
    }

    std::vector<Value> values() const {
        DWORD count = 0;
        DWORD longestName = 0;
        DWORD longestData = 0;
        if (key_) {
            RegQueryInfoKeyW(key_.get(), nullptr, nullptr, nullptr, nullptr, nullptr, nullptr, &count, &longestName,
                             &longestData, nullptr, nullptr);
        }
        std::vector<Value> values;
        for (DWORD index = 0; index < count; ++index) {
            DWORD nameSize = longestName + 1;
            DWORD dataSize = longestData;
            Value value{std::wstring(nameSize, L'\0'), REG_NONE, std::string(dataSize, '\0')};
            if (RegEnumValueW(key_.get(), index, value.name.data(), &nameSize, nullptr, &value.type,
                              reinterpret_cast<BYTE*>(value.bytes.data()), &dataSize) == ERROR_SUCCESS) {
                value.name.resize(nameSize);
                value.bytes.resize(dataSize);
                values.push_back(std::move(value));
            }
        }
        return values;
    }

private:
    std::unique_ptr<std::remove_pointer_t<HKEY>, decltype(&RegCloseKey)> key_{nullptr, RegCloseKey};
};

} // namespace pixelscope::doctor
