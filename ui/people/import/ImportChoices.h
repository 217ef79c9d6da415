#pragma once

#include "core/read/ImportSetup.h"

#include <QWidget>

class QComboBox;
class QFormLayout;

namespace fairteams {

/// The boxes that say how a file is read: encoding, sheet, header row and the column for each role. Each shows only
/// where there is something to choose.
class ImportChoices : public QWidget
{
    Q_OBJECT

public:
    ImportChoices(bool askEncoding, bool masked, QWidget* parent = nullptr);

    void showSetup(const ImportSetup& setup);
    QString encoding() const;

signals:
    void encodingChosen();
    void sheetChosen(int position);
    void headerChosen(int row);
    void columnChosen(fairteams::ColumnRole role, int column);

private:
    struct RoleBox {
        ColumnRole role;
        QComboBox* box;
    };

    QComboBox* addBox(const char* name, const QString& label);
    void addRoleBox(const char* name, const QString& label, ColumnRole role);
    void showSheets(const ImportSetup& setup);
    void showHeaders(const ImportSetup& setup);
    void showRoles(const ImportSetup& setup);

    bool m_masked;
    QFormLayout* m_form;
    QComboBox* m_encoding;
    QComboBox* m_sheet;
    QComboBox* m_header;
    std::vector<RoleBox> m_roles;
};

} // namespace fairteams
