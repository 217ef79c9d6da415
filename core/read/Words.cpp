#include "core/read/Words.h"

#include "core/model/Names.h"

#include <QHash>

#include <algorithm>

namespace fairteams {

namespace {

struct WordList {
    Word kind;
    const char* words;
};

// clang-format off
constexpr WordList wordLists[] = {
    {Word::Name,
     "name, names, full name, display name, student name, pupil name, player name, participant name, attendee name, "
     "member name, learner name, employee name, child name, your name, name of student, first and last name, "
     "first name last name, last name first name, last first, first last, name and surname, name surname, "
     "surname name, surname forename, namen, vollständiger Name, Anzeigename, Schülername, Spielername, "
     "Vor und Nachname, Vorname und Nachname, Name Vorname, Vorname Name, Nachname Vorname, Vorname Nachname, "
     "nom, noms, nom complet, nom prénom, prénom nom, nom et prénom, prénom et nom, nom de l élève, "
     "nombre, nombres, nombre completo, nombre y apellido, nombre y apellidos, apellidos y nombre, "
     "apellidos nombre, apellido y nombre, apellidos y nombres, nombres y apellidos"},
    {Word::Person,
     "student, students, pupil, pupils, player, players, participant, participants, attendee, attendees, person, "
     "people, member, members, learner, employee, athlete, child, kid, who, Schüler, Schülerin, Schüler in, "
     "Schüler innen, Spieler, Spielerin, Spieler in, Teilnehmer, Teilnehmerin, Teilnehmer in, Teilnehmende, "
     "Mitglied, Kind, élève, élèves, étudiant, étudiante, étudiants, joueur, joueuse, joueurs, personne, membre, "
     "alumno, alumna, alumno a, alumnos, estudiante, estudiantes, jugador, jugadora, jugadores, participante, "
     "participantes, persona, asistente"},
    {Word::FirstName,
     "first name, first names, first, name first, forename, forenames, given name, given names, christian name, "
     "fname, Vorname, Vornamen, Rufname, prénom, prénoms, nombre de pila, primer nombre"},
    {Word::LastName,
     "last name, last names, last, name last, surname, surnames, family name, lname, Nachname, Nachnamen, "
     "Familienname, Zuname, nom de famille, apellido, apellidos, primer apellido, apellido 1, apellido paterno"},
    {Word::SecondSurname, "segundo apellido, apellido 2, apellido materno"},
    {Word::NotTheirs,
     "team, group, user, file, middle, nick, school, class, course, company, organization, organisation, event, "
     "meeting, ticket, report, sheet, project, parent, parents, guardian, mother, father, teacher, coach, buyer, "
     "manager, emergency, partner, friend, Eltern, Lehrer, Schule, Gruppe, Firma, équipe, groupe, utilisateur, "
     "école, équipo, grupo, usuario, padre, madre, tutor, empresa, de points"},
    {Word::Rating,
     "rating, ratings, skill, skills, level, skill level, skill rating, player rating, ability, ability level, "
     "strength, score, points, elo, handicap, Bewertung, Wertung, Stärke, Staerke, Spielstärke, Spielstaerke, "
     "Können, Leistung, Stufe, Punkte, Punktzahl, Niveau, force, compétence, évaluation, nivel, habilidad, "
     "puntuación, puntos, valoración, calificación, puntaje"},
    {Word::Mark, "note, nota, mark, marks"},
    {Word::Graded,
     "total, grade, grades, average, result, rank, ranking, rate, quiz, test, exam, assignment, pts, experience, "
     "Gesamt, Ergebnis, Erfahrung, moyenne, résultat, promedio, resultado, experiencia"},
    {Word::Leader,
     "leader, leaders, team leader, group leader, is leader, lead, team lead, captain, captains, team captain, "
     "host, table host, facilitator, Leiter, Leiterin, Leitung, Teamleiter, Teamleitung, Gruppenleiter, Kapitän, "
     "Kapitaen, Gastgeber, chef, chef d équipe, capitaine, responsable, meneur, animateur, líder, capitán, "
     "capitana, jefe, anfitrión"},
    {Word::Email,
     "email, emails, mail, email address, Mailadresse, E Mail Adresse, courriel, mél, adresse électronique, "
     "correo, correo electrónico"},
    {Word::Status, "status, rsvp, Anmeldestatus, Teilnahmestatus, statut, état, estado"},
    {Word::Counter, "#, no, nr, n, num, number, lfd Nr, Nummer, numéro, número"},
    {Word::Fact,
     "id, username, login, gender, sex, age, year, born, birth, birthday, dob, date, time, timestamp, duration, "
     "minutes, phone, mobile, zip, postcode, class, form, section, group, team, table, room, round, role, position, "
     "department, notes, comment, comments, downloaded, number, no, nr, shirt, Geschlecht, Alter, Jahr, Jahrgang, "
     "Geburtsdatum, Datum, Dauer, Telefon, Klasse, Gruppe, Abteilung, Bemerkung, Nummer, sexe, genre, année, "
     "naissance, durée, téléphone, classe, groupe, équipe, remarque, numéro, sexo, género, edad, año, fecha, "
     "duración, teléfono, clase, curso, grupo, equipo, observaciones"},
    {Word::Title,
     "class, year, grade, period, form, section, term, list, roster, register, workshop, Klasse, Kurs, Jahrgang, "
     "Liste, Klassenliste, classe, année, clase, curso, grado, lista"},
    {Word::Total,
     "total, totals, grand total, subtotal, sum, average, averages, avg, mean, median, count, class average, "
     "overall average, team average, class total, Summe, Gesamt, Gesamtsumme, Gesamtergebnis, insgesamt, "
     "Zwischensumme, Durchschnitt, Mittelwert, Anzahl, totaux, total général, sous total, somme, moyenne, "
     "totales, promedio, suma total"},
    {Word::Placeholder,
     "points possible, max points, maximum points, points, date, due date, test student, student test, "
     "mögliche Punkte, Punkte, Datum, Testteilnehmer, points possibles, étudiant test, puntos posibles, puntos, "
     "fecha, estudiante de prueba"},
    {Word::PlaceholderEnding, "preview user"},
    {Word::Cancelled,
     "cancelled, canceled, denied, declined, rejected, refunded, withdrawn, not attending, not going, storniert, "
     "abgesagt, abgelehnt, abgemeldet, annulé, annulée, refusé, refusée, cancelado, cancelada, denegado, rechazado"},
    {Word::NoMark,
     "-, --, ---, –, —, ?, ??, /, ., n a, null, none, tbd, ex, excused, exempt, absent, abs, missing, unrated, "
     "not rated, not graded, ungraded, needs grading, in progress, k A, fehlt, entschuldigt, non noté, dispensé, "
     "ausente, sin calificar"},
    {Word::Gender,
     "m, f, w, d, h, x, male, female, boy, girl, man, woman, other, männlich, weiblich, divers, Junge, Mädchen, "
     "homme, femme, garçon, fille, hombre, mujer, chico, chica"},
    {Word::Yes,
     "yes, y, x, 1, true, *, ✓, ✔, ✅, ☑, ★, ⭐, c, ja, j, wahr, oui, o, vrai, sí, s, verdadero"},
    {Word::No, "no, n, 0, false, -, –, —, ☐, nein, falsch, non, faux, falso"},
};

/// The words for the ratings 1 to 5.
constexpr const char* levelWords[] = {
    "e, very low, very weak, beginner, novice, sehr niedrig, sehr schwach, Anfänger, Anfängerin, très faible, "
    "débutant, débutante, muy bajo, principiante",
    "d, low, weak, poor, niedrig, gering, schwach, faible, bas, bajo, baja, débil",
    "c, medium, middle, mid, average, ok, intermediate, mittel, moyen, moyenne, intermédiaire, medio, media, "
    "intermedio",
    "b, high, strong, good, advanced, hoch, stark, gut, fortgeschritten, fort, forte, élevé, haut, bon, avancé, "
    "alto, alta, fuerte, bueno, avanzado",
    "a, very high, very strong, very good, excellent, expert, pro, sehr hoch, sehr stark, sehr gut, Experte, Profi, "
    "très fort, très bon, muy alto, excelente, experto",
};
// clang-format on

QStringList packedKeys(const char* words)
{
    QStringList keys = QString::fromUtf8(words).split(QStringLiteral(", "));
    for (QString& key : keys)
        key = wordKey(key).remove(u' ');
    return keys;
}

bool isPackedWord(Word kind, const QString& packed)
{
    static const QHash<QString, quint32> kinds = [] {
        QHash<QString, quint32> found;
        for (const WordList& list : wordLists) {
            for (const QString& key : packedKeys(list.words))
                found[key] |= 1U << static_cast<int>(list.kind);
        }
        return found;
    }();
    return (kinds.value(packed) >> static_cast<int>(kind) & 1U) != 0;
}

} // namespace

QString wordKey(const QString& text)
{
    constexpr int longestKey = 200;
    const QString start = text.left(longestKey);
    const bool ascii = std::ranges::all_of(start, [](QChar c) { return c >= u' ' && c <= u'~'; });
    QString loose = ascii ? start.toLower() : looseKey(start).remove(u'\uFE0F');
    QString key = loose;
    for (QChar& c : key)
        c = c.isLetterOrNumber() ? c : u' ';
    key = key.simplified();
    return key.isEmpty() ? loose : key;
}

bool isWord(Word kind, const QString& key)
{
    return isPackedWord(kind, key.contains(u' ') ? QString(key).remove(u' ') : key);
}

bool hasWord(Word kind, const QString& key)
{
    constexpr int longestPhrase = 4;
    const QList<QStringView> words = QStringView(key).split(u' ');
    for (qsizetype first = 0; first < words.size(); ++first) {
        QString phrase;
        for (qsizetype last = first; last < std::min(words.size(), first + longestPhrase); ++last) {
            if (isPackedWord(kind, phrase += words[last]))
                return true;
        }
    }
    return false;
}

std::optional<Rating> suggestedRating(const QString& text)
{
    static const QHash<QString, qint64> levels = [] {
        QHash<QString, qint64> found{{QStringLiteral("f"), 0}};
        for (qint64 level = 1; const char* words : levelWords) {
            for (const QString& key : packedKeys(words))
                found[key] = level;
            ++level;
        }
        return found;
    }();
    constexpr qint64 step = 300;
    const auto found = levels.find(wordKey(text).remove(u' '));
    if (found == levels.end())
        return std::nullopt;
    const qint64 shift = text.endsWith(u'+') || text.endsWith(u'*') ? step : text.endsWith(u'-') ? -step : 0;
    return Rating{std::max<qint64>(0, Rating::whole(*found).milli + shift)};
}

} // namespace fairteams
