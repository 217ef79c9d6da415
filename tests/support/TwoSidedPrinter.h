#pragma once

#include <QPrintEngine>
#include <QPrinter>

namespace fairteams::testing {

/// Writes a PDF like any other, but remembers whether it is to print on both sides, as a driver does.
class TwoSidedPrinter : public QPrinter
{
public:
    explicit TwoSidedPrinter(const QString& path)
    {
        m_engine.pdf.setOutputFileName(path);
        setEngines(&m_engine, m_engine.pdf.paintEngine());
    }

private:
    struct Engine : QPrintEngine {
        void setProperty(PrintEnginePropertyKey key, const QVariant& value) override
        {
            if (key == PPK_Duplex)
                duplex = value;
            pdf.printEngine()->setProperty(key, value);
        }
        QVariant property(PrintEnginePropertyKey key) const override
        {
            return key == PPK_Duplex ? duplex : pdf.printEngine()->property(key);
        }
        bool newPage() override { return pdf.printEngine()->newPage(); }
        bool abort() override { return pdf.printEngine()->abort(); }
        int metric(PaintDeviceMetric which) const override { return pdf.printEngine()->metric(which); }
        PrinterState printerState() const override { return pdf.printerState(); }

        QPrinter pdf;
        QVariant duplex;
    };

    Engine m_engine;
};

} // namespace fairteams::testing
