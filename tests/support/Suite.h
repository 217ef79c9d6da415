#pragma once

#include <QTest>

#include <functional>
#include <map>
#include <memory>

namespace fairteams::testing {

using TestFactory = std::function<std::unique_ptr<QObject>()>;

/// The test classes of this program, by name.
inline std::map<QString, TestFactory>& testClasses()
{
    static std::map<QString, TestFactory> classes;
    return classes;
}

/// The path of a file under tests/data.
inline QString dataPath(const QString& name)
{
    return QStringLiteral(FAIRTEAMS_TEST_DATA "/") + name;
}

} // namespace fairteams::testing

/// Adds a Qt Test class to the program.
#define FAIRTEAMS_TEST(Class)                                                                                          \
    [[maybe_unused]] static const bool registered##Class =                                                             \
        fairteams::testing::testClasses().emplace(#Class, [] { return std::make_unique<Class>(); }).second;
