#pragma once

#include "core/operations/operation.h"

namespace pixelscope {

struct RecipeStep {
    Operation operation;
    PerInput<Path> inputs = {}; ///< the first stays empty: it is what the step before has made
    /// Of each input. With 0 or none, an input of a whole stack goes with it plane for plane, and otherwise is page 1.
    std::vector<int> pages = {};
    Arguments arguments = {};

    int chosenPage(std::size_t input) const { return input < pages.size() ? pages[input] : 0; }
};

/// A chain of operations. Every step but the last makes an image.
using Recipe = std::vector<RecipeStep>;

/// The users' kernels among its steps. Nothing runs those of a recipe from a file until the user has agreed.
std::vector<KernelCode> codeIn(const Recipe& recipe);

/// Throws an InputError that names the step and the field. The files that it names have been found to open.
Recipe loadRecipe(const Path& path);
/// For a file in `folder`, to which its paths are relative; without a folder they are absolute.
/// Checks before the last step are left out.
QByteArray recipeText(const Recipe& recipe, const Path& folder);

/// As the fields of a step, with absolute paths.
QJsonObject argumentsJson(const Operation& operation, const Arguments& arguments);
/// The operation that `fields` names, with its arguments and no inputs. Throws as loadRecipe does.
RecipeStep stepWithoutInputs(const QJsonObject& fields, int number);

/// The option that chooses an input's page.
QString pageOptionOf(const Operation& operation, std::size_t input);
Parameter pageParameter(const QString& name = "page");

} // namespace pixelscope
