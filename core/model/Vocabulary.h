#pragma once

#include "core/model/Words.h"

namespace fairteams {

struct WordList {
    Word kind;
    const char* words; ///< Separated by a comma and a space.
};

// clang-format off
inline constexpr WordList wordLists[] = {
    {Word::Name,
     "name, names, full name, display name, student name, pupil name, player name, participant name, attendee name, "
     "member name, learner name, employee name, child name, your name, name of student, first and last name, "
     "first name last name, last name first name, last first, first last, name and surname, name surname, "
     "surname name, surname forename, namen, vollständiger Name, Anzeigename, Schülername, Spielername, "
     "Vor und Nachname, Vorname und Nachname, Name Vorname, Vorname Name, Nachname Vorname, Vorname Nachname, nom, "
     "noms, nom complet, nom prénom, prénom nom, nom et prénom, prénom et nom, nom de l élève, nombre, nombres, "
     "nombre completo, nombre y apellido, nombre y apellidos, apellidos y nombre, apellidos nombre, "
     "apellido y nombre, apellidos y nombres, nombres y apellidos, naam, namen, volledige naam, voor en achternaam, "
     "nome, nomes, nome completo, nome e sobrenome, nome do aluno, nomi, nominativo, nome e cognome, "
     "cognome e nome, cognome nome, nome cognome, namn, fullständigt namn, för och efternamn, imię i nazwisko, "
     "nazwisko i imię"},
    {Word::Person,
     "student, students, pupil, pupils, player, players, participant, participants, attendee, attendees, person, "
     "people, member, members, learner, employee, athlete, child, kid, who, Schüler, Schülerin, Schüler in, "
     "Schüler innen, Spieler, Spielerin, Spieler in, Teilnehmer, Teilnehmerin, Teilnehmer in, Teilnehmende, "
     "Mitglied, Kind, élève, élèves, étudiant, étudiante, étudiants, joueur, joueuse, joueurs, personne, membre, "
     "alumno, alumna, alumno a, alumnos, estudiante, estudiantes, jugador, jugadora, jugadores, participante, "
     "participantes, persona, asistente, children, leerling, leerlingen, speler, spelers, deelnemer, deelnemers, "
     "aluno, aluna, alunos, estudante, jogador, jogadores, alunno, alunna, alunni, studente, studenti, giocatore, "
     "giocatori, partecipante, partecipanti, elev, elever, spelare, deltagare, uczeń, uczniowie, uczniów, zawodnik, "
     "zawodnicy, gracz, gracze, uczestnik, uczestnicy, Kindes, enfant"},
    {Word::FirstName,
     "first name, first names, first, name first, forename, forenames, given name, given names, christian name, "
     "fname, Vorname, Vornamen, Rufname, prénom, prénoms, nombre de pila, primer nombre, voornaam, roepnaam, "
     "primeiro nome, nome próprio, förnamn, tilltalsnamn, imię, imiona"},
    {Word::LastName,
     "last name, last names, last, name last, surname, surnames, family name, lname, Nachname, Nachnamen, "
     "Familienname, Zuname, nom de famille, apellido, apellidos, primer apellido, apellido 1, apellido paterno, "
     "long name, Langname, achternaam, familienaam, sobrenome, apelido, último nome, cognome, efternamn, nazwisko"},
    {Word::SecondSurname, "segundo apellido, apellido 2, apellido materno"},
    {Word::Infix, "tussenvoegsel, tussenvoegsels, voorvoegsel, voorvoegsels"},
    {Word::NotTheirs,
     "team, group, user, file, middle, nick, school, class, course, company, organization, organisation, event, "
     "meeting, ticket, report, sheet, project, parent, parents, guardian, mother, father, teacher, coach, buyer, "
     "manager, emergency, partner, friend, Eltern, Lehrer, Schule, Gruppe, Firma, équipe, groupe, utilisateur, "
     "école, équipo, grupo, usuario, padre, madre, tutor, empresa, de points, Klasse, klas, ouder, verzorger, "
     "groep, turma, responsável, encarregado, genitore, squadra, förälder, vårdnadshavare, rodzic, rodzica, "
     "opiekun, opiekuna, contact, login, firm, employer, affiliation, institution, "
     "friends, partners, teammate, teammates, classmate, classmates, someone, "
     "anyone, one or two, people you, person you, work with, be with, sit with, play with, next to, "
     "zusammenarbeiten, travailler avec, trabajar con, samenwerken, trabalhar com, lavorare con, arbeta med"},
    {Word::Preferred,
     "preferred, chosen, Rufname, bevorzugter, usage, usuel, préféré, preferido, roepnaam, nome social, preferito, "
     "tilltalsnamn, preferowane"},
    {Word::Id,
     "id, username, user name, login, student number, candidate number, Matrikelnummer, Benutzername, identifiant, "
     "matricule, matrícula, matricola, leerlingnummer, studentnummer, elevnummer, identyfikator"},
    {Word::Rating,
     "rating, ratings, skill, skills, level, skill level, skill rating, player rating, ability, ability level, "
     "strength, score, points, elo, handicap, Bewertung, Wertung, Stärke, Staerke, Spielstärke, Spielstaerke, "
     "Können, Leistung, Stufe, Punkte, Punktzahl, Niveau, force, compétence, évaluation, nivel, habilidad, "
     "puntuación, puntos, valoración, calificación, puntaje, beoordeling, sterkte, vaardigheid, punten, nível, "
     "habilidade, pontuação, pontos, avaliação, livello, abilità, punteggio, valutazione, nivå, färdighet, poäng, "
     "poziom, umiejętności, punkty"},
    {Word::Mark, "note, nota, mark, marks, cijfer, voto, betyg, ocena"},
    {Word::Graded,
     "total, grade, grades, average, result, rank, ranking, rate, quiz, test, exam, assignment, pts, experience, "
     "Gesamt, Ergebnis, Erfahrung, moyenne, résultat, promedio, resultado, experiencia"},
    {Word::Skill,
     "skill, skills, level, rating, ability, strength, elo, rate your, rate yourself, how good, how experienced, "
     "Spielstärke, Stärke, Können, Niveau, compétence, nivel, habilidad, vaardigheid, habilidade, livello, abilità, "
     "nivå, färdighet, poziom, umiejętności"},
    {Word::NotSkill,
     "test, quiz, exam, assignment, total, year, grade, class, age, id, access, membership, event, course, session, "
     "workshop"},
    {Word::Leader,
     "leader, leaders, team leader, group leader, is leader, lead, team lead, captain, captains, team captain, "
     "host, table host, facilitator, Leiter, Leiterin, Leitung, Teamleiter, Teamleitung, Gruppenleiter, Kapitän, "
     "Kapitaen, Gastgeber, chef, chef d équipe, capitaine, responsable, meneur, animateur, líder, capitán, "
     "capitana, jefe, anfitrión, aanvoerder, leider, capitão, capitano, caposquadra, kapten, lagkapten, ledare, "
     "kapitan, lider"},
    {Word::Email,
     "email, emails, mail, email address, Mailadresse, E Mail Adresse, courriel, mél, adresse électronique, correo, "
     "correo electrónico, user email, e mailadres, endereço de email, indirizzo email, posta elettronica, e post, "
     "e postadress, mejl, adres email"},
    {Word::Status, "status, Anmeldestatus, Teilnahmestatus, statut, état, estado, stato, situação"},
    {Word::Attendance,
     "selected, playing, plays, here, in, in out, available, availability, going, response, confirmed, active, "
     "approval status, registration status, attendee status, booking status, ticket status, order status, "
     "guest status, dabei, spielt, ausgewählt, Zusage, Antwort, sélectionné, réponse, disponible, seleccionado, "
     "respuesta, juega, geselecteerd, antwoord, selecionado, resposta, selezionato, risposta, vald, svar, wybrany, "
     "odpowiedź"},
    {Word::Attending,
     "rsvp, present, attendance, attending, attend, coming, can you come, can you make it, anwesend, Anwesenheit, "
     "Teilnahme, kommst du, présent, présence, presente, asistencia, asiste, aanwezig, aanwezigheid, presença, "
     "presenza, närvarande, närvaro, obecny, obecność"},
    {Word::Absence, "absent, away, abwesend, fehlt, ausente, afwezig, assente, frånvarande, nieobecny"},
    {Word::Counter, "#, no, nr, n, num, number, lfd Nr, Nummer, numéro, número, lp"},
    {Word::Fact,
     "gender, sex, age, year, born, birth, birthday, dob, date, time, timestamp, duration, minutes, phone, mobile, "
     "zip, postcode, class, form, section, group, team, table, room, round, role, position, department, notes, "
     "comment, comments, downloaded, number, no, nr, shirt, Geschlecht, Alter, Jahr, Jahrgang, Geburtsdatum, Datum, "
     "Dauer, Telefon, Klasse, Gruppe, Abteilung, Bemerkung, Nummer, sexe, genre, année, naissance, durée, "
     "téléphone, classe, groupe, équipe, remarque, numéro, sexo, género, edad, año, fecha, duración, teléfono, "
     "clase, curso, grupo, equipo, observaciones, major, klas, groep, geslacht, leeftijd, geboortedatum, turma, "
     "idade, data, nascimento, sesso, età, nascita, squadra, klass, kön, ålder, klasa, płeć, wiek, grupa"},
    {Word::Title,
     "class, year, grade, period, form, section, term, list, table, register, workshop, Klasse, Kurs, Jahrgang, "
     "Liste, Klassenliste, classe, année, clase, curso, grado, lista, klas, lijst, turma, elenco, klasslista, "
     "klasa"},
    {Word::Occasion,
     "monday, tuesday, wednesday, thursday, friday, saturday, sunday, tonight, club, training, practice, league, "
     "tournament, night, football, soccer, futsal, netball, basketball, volleyball, hockey, tennis, chess, Montag, "
     "Dienstag, Mittwoch, Donnerstag, Freitag, Samstag, Sonntag, Fußball, Turnier, lundi, mardi, mercredi, jeudi, "
     "vendredi, samedi, dimanche, entraînement, tournoi, lunes, martes, miércoles, jueves, viernes, sábado, fútbol, "
     "entrenamiento, torneo, voetbal, futebol, treino, calcetto, allenamento, fotboll, träning, trening"},
    {Word::Anonymous, "anonymous, anonym, anonyme, anónimo, anoniem, anonimowy"},
    {Word::Group,
     "girls, boys, women, men, ladies, adults, juniors, seniors, beginners, keepers, goalkeepers, goalies, "
     "outfield, defence, defense, defenders, midfield, midfielders, attack, attackers, forwards, strikers, Mädchen, "
     "Jungen, Jungs, Frauen, Männer, Damen, Herren, Torhüter, Feldspieler, Abwehr, Mittelfeld, filles, garçons, "
     "femmes, hommes, gardiens, défenseurs, attaquants, chicas, chicos, niñas, niños, mujeres, hombres, porteros, "
     "defensas, delanteros, meisjes, jongens, verdedigers, aanvallers, meninas, meninos, goleiros, ragazze, "
     "ragazzi, portieri, difensori, attaccanti, flickor, pojkar, tjejer, killar, målvakter, dziewczyny, dziewczęta, "
     "chłopcy, bramkarze"},
    {Word::Team,
     "team, group, table, squad, breakout, breakout room, room, side, Gruppe, Tisch, Mannschaft, Raum, équipe, groupe, "
     "equipo, grupo, mesa, sala, groep, tafel, ploeg, equipa, equipe, squadra, gruppo, tavolo, lag, grupp, bord, "
     "drużyna, grupa, zespół, stół"},
    {Word::Room, "room, side, Raum, sala"},
    {Word::Colour,
     "red, blue, yellow, green, orange, purple, pink, white, black, teal, brown, grey, gray, reds, blues, yellows, "
     "greens, whites, rot, blau, gelb, grün, lila, rosa, weiß, schwarz, türkis, braun, grau, rouge, bleu, jaune, vert, "
     "blanc, noir, rojo, azul, amarillo, verde, naranja, morado, blanco, negro, turquesa, marrón, gris, rood, blauw, "
     "geel, groen, oranje, vermelho, amarelo, rosso, blu, giallo, röd, blå, gul, grön, czerwoni, niebiescy, zieloni"},
    {Word::PlainColour,
     "red, blue, yellow, purple, reds, blues, yellows, greens, rot, blau, gelb, rouge, bleu, jaune, azul, amarillo"},
    {Word::Maybe,
     "maybe, perhaps, possibly, not sure, unsure, vielleicht, eventuell, peut être, quizás, quizá, tal vez, misschien, "
     "talvez, forse, kanske, może"},
    {Word::Member, "member, members, Mitglied, Mitglieder, membre, membres, miembro, miembros, lid, leden, membro"},
    {Word::Staff,
     "staff, teacher, non editing teacher, co teacher, teaching assistant, ta, instructor, lecturer, tutor, coach, "
     "head coach, assistant coach, trainer, team manager, non player, Lehrer, Lehrerin, Lehrkraft, Trainerin, "
     "Betreuer, Betreuerin, enseignant, enseignante, professeur, entraîneur, profesor, profesora, docente, "
     "entrenador, entrenadora, leraar, docent, professor, professora, treinador, insegnante, allenatore, lärare, "
     "tränare, nauczyciel, trener"},
    {Word::Total,
     "total, totals, grand total, subtotal, sum, average, averages, avg, mean, median, count, class average, "
     "overall average, team average, class total, Summe, Gesamt, Gesamtsumme, Gesamtergebnis, insgesamt, "
     "Zwischensumme, Durchschnitt, Mittelwert, Anzahl, totaux, total général, sous total, somme, moyenne, totales, "
     "promedio, suma total, totaal, gemiddelde, totale, totalt, summa, medelvärde, razem, średnia"},
    {Word::Placeholder,
     "points possible, max points, maximum points, points, date, due date, test student, student test, "
     "mögliche Punkte, Punkte, Datum, Testteilnehmer, points possibles, étudiant test, puntos posibles, puntos, "
     "fecha, estudiante de prueba"},
    {Word::PlaceholderEnding, "preview user"},
    {Word::Cancelled,
     "cancelled, canceled, denied, declined, rejected, refunded, withdrawn, not attending, not going, storniert, "
     "abgesagt, abgelehnt, abgemeldet, annulé, annulée, refusé, refusée, cancelado, cancelada, denegado, rechazado, "
     "geannuleerd, afgemeld, afgewezen, recusado, annullato, rifiutato, avbokad, avanmäld, anulowano, anulowany, "
     "odrzucono"},
    {Word::Waiting,
     "waiting, waiting list, wait list, waitlisted, reserve, reserves, reserve list, standby, subs, substitutes, "
     "backup, backups, Warteliste, Ersatz, Ersatzspieler, Nachrücker, liste d attente, en attente, remplaçants, "
     "réservistes, lista de espera, en espera, suplentes, reserva, reservas, wachtlijst, reservelijst, wissels, "
     "em espera, lista d attesa, lista di attesa, in attesa, riserve, riserva, väntelista, reserver, reservlista, "
     "kölista, lista rezerwowa, lista oczekujących, rezerwa, rezerwowi, oczekujący"},
    {Word::Out,
     "inactive, can t go, can t attend, cannot attend, cannot come, unable to attend, won t be there, "
     "out, outs, not coming, not playing, not available, unavailable, can t make it, cannot make it, can t come, "
     "can t play, dropped out, drop outs, cancellations, apologies, injured, sick, ill, away, absent, absentees, "
     "no show, maybe, maybes, tentative, invited, pending, pending approval, unconfirmed, not responded, "
     "no response, raus, nicht dabei, kann nicht, kommt nicht, Absage, Absagen, abwesend, krank, verletzt, "
     "vielleicht, eingeladen, absents, absente, forfait, forfaits, pas dispo, indisponible, indisponibles, "
     "ne vient pas, blessés, peut être, invité, baja, bajas, fuera, no viene, no vienen, no van, no pueden, "
     "ausente, ausentes, lesionados, quizás, pendiente, afwezig, afwezigen, afmeldingen, kan niet, komt niet, "
     "niet aanwezig, misschien, uitgenodigd, fora, não vai, não vão, não vem, desistências, talvez, pendente, "
     "assente, assenti, fuori, non viene, non vengono, indisponibili, infortunati, forse, invitato, frånvarande, "
     "kan inte, kommer inte, återbud, kanske, inbjuden, nieobecny, nieobecni, nie gra, nie grają, nie przyjdzie, "
     "rezygnacje, może, zaproszony, unanswered, not answered, no answer, no reply, not replied, awaiting response, "
     "awaiting reply, undecided, unbeantwortet, keine Antwort, sans réponse, sin respuesta, sin responder, "
     "geen antwoord, onbeantwoord, sem resposta, senza risposta, obesvarad, ej svarat, brak odpowiedzi"},
    {Word::NameToo, "away, baja, fora, forse, ill, krank, maybe, może, raus, reserva, reserve, riserva, sick"},
    {Word::Coming,
     "p, in, here, present, going, coming, attending, accepted, confirmed, anwesend, dabei, zugesagt, présent, "
     "presente, aanwezig, närvarande, obecny"},
    {Word::Agreeing,
     "yep, yeah, yup, sure, ok, me, count me, be there, no problem, can t wait, komme, je viens, dispo, voy, "
     "me apunto, erbij, vou, ci sono, kommer, będę"},
    {Word::Negation, "not, can t, cannot, won t, nope, nicht, pas, no puedo, no voy, niet, não, non, inte, nie"},
    {Word::NoMark,
     "-, --, ---, –, —, ?, ??, /, ., n a, null, none, tbd, ex, excused, exempt, absent, abs, missing, unrated, "
     "not rated, not graded, ungraded, needs grading, in progress, k A, fehlt, entschuldigt, non noté, dispensé, "
     "ausente, sin calificar, DNF, DNS, DQ"},
    {Word::Gender,
     "m, f, w, d, h, x, male, female, boy, girl, man, woman, other, männlich, weiblich, divers, Junge, Mädchen, "
     "homme, femme, garçon, fille, hombre, mujer, chico, chica, v, k, jongen, meisje, vrouw, masculino, feminino, "
     "maschio, femmina, pojke, flicka, kvinna, kobieta, mężczyzna"},
    {Word::Yes,
     "yes, y, x, 1, true, *, ✓, ✔, ✅, ☑, ★, ⭐, c, ja, j, wahr, oui, o, vrai, sí, s, verdadero, sim, tak"},
    {Word::No,
     "no, n, 0, false, -, –, —, ☐, nein, falsch, non, faux, falso, nee, não, nej, nie, ✗, ✘, ❌"},
    {Word::And, "and, &, und, et, y, e, en, och, i"},
    {Word::Particle,
     "van, von, de, der, den, del, della, di, da, do, dos, das, du, la, le, el, al, bin, ibn, ten, ter, af, zu, y, "
     "e"},
    {Word::Suffix, "jr, sr, junior, senior, ii, iii, iv, phd, md, esq"},
};

/// The words for the ratings 1 to 5.
inline constexpr const char* levelWords[] = {
    "e, very low, very weak, beginner, novice, sehr niedrig, sehr schwach, Anfänger, Anfängerin, très faible, "
    "débutant, débutante, muy bajo, principiante, iniciante, nybörjare, początkujący",
    "d, low, weak, poor, niedrig, gering, schwach, faible, bas, bajo, baja, débil, laag, zwak, baixo, fraco, "
    "basso, debole, låg, svag, niski, słaby",
    "c, medium, middle, mid, average, ok, intermediate, mittel, moyen, moyenne, intermédiaire, medio, media, "
    "intermedio, gemiddeld, intermediário, medel, średni",
    "b, high, strong, good, advanced, hoch, stark, gut, fortgeschritten, fort, forte, élevé, haut, bon, avancé, "
    "alto, alta, fuerte, bueno, avanzado, hoog, sterk, gevorderd, avançado, avanzato, hög, wysoki, zaawansowany",
    "a, very high, very strong, very good, excellent, expert, pro, sehr hoch, sehr stark, sehr gut, Experte, "
    "Profi, très fort, très bon, muy alto, excelente, experto, ekspert",
};
// clang-format on

} // namespace fairteams
