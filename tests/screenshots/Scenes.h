#pragma once

#include <QDir>

namespace fairteams::testing {

/// The pictures of the README and the user guide.
void takeGuidePictures(const QDir& folder);

/// Every screen and sheet with that many people, for a person to look over.
void takeReviewPictures(const QDir& folder, int people);

} // namespace fairteams::testing
