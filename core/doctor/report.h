#pragma once

#include "core/doctor/diagnosis.h"

namespace pixelscope::doctor {

/// The members `usable`, `summary`, `chain`, `findings` and `devices`.
/// Evidence and advice are in the language of the diagnosis, so for scripts make that in English.
QJsonObject toJson(const Diagnosis& diagnosis);

/// The chain and the findings, for a terminal.
QString toText(const Diagnosis& diagnosis);

struct Person {
    QStringList names;
    QString home;
};

Person currentPerson();

/// The same with versions and every fact, but without the person's name and home folder.
QString bugReport(const Diagnosis& diagnosis, const Person& person = currentPerson());

} // namespace pixelscope::doctor
