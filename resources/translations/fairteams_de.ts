<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de">
<context>
    <name>fairteams::AboutDialog</name>
    <message>
        <source>About Fair Teams</source>
        <translatorcomment>This whole file is model-translated. No human translator has written or reviewed it.</translatorcomment>
        <translation>Über Fair Teams</translation>
    </message>
    <message>
        <source>Turns a list of names into fair teams. It works offline: nothing leaves this computer.</source>
        <translation>Macht aus einer Namensliste faire Teams. Es arbeitet offline: Nichts verlässt diesen Computer.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt %1 under the LGPL, libzip and libxlsxwriter. The German and Spanish texts are model-translated.</source>
        <translation>Freie Software unter der MIT-Lizenz. Sie verwendet Qt %1 unter der LGPL, libzip und libxlsxwriter. Die deutschen und spanischen Texte hat ein Sprachmodell übersetzt.</translation>
    </message>
</context>
<context>
    <name>fairteams::ActivityForm</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rename an activity</source>
        <translation>Aktivität umbenennen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Change the time</source>
        <translation>Uhrzeit ändern</translation>
    </message>
    <message>
        <source>Move this tab to the left</source>
        <translation>Diesen Reiter nach links schieben</translation>
    </message>
    <message>
        <source>Move this tab to the right</source>
        <translation>Diesen Reiter nach rechts schieben</translation>
    </message>
    <message>
        <source>Reorder the activities</source>
        <translation>Aktivitäten umordnen</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete an activity</source>
        <translation>Aktivität löschen</translation>
    </message>
    <message>
        <source>For a day, such as 9:30</source>
        <translation>Für einen Tag, etwa 9:30</translation>
    </message>
</context>
<context>
    <name>fairteams::ActivityTabs</name>
    <message>
        <source>Rename, time, duplicate or delete this activity</source>
        <translation>Diese Aktivität umbenennen, terminieren, duplizieren oder löschen</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Aktivitäten</translation>
    </message>
    <message>
        <source>Add an activity</source>
        <translation>Aktivität hinzufügen</translation>
    </message>
    <message>
        <source>Reorder the activities</source>
        <translation>Aktivitäten umordnen</translation>
    </message>
    <message>
        <source>Duplicate an activity</source>
        <translation>Aktivität duplizieren</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>Der Tag</translation>
    </message>
    <message>
        <source>All activities with their times and rooms, and one button for all their teams</source>
        <translation>Alle Aktivitäten mit Zeiten und Räumen, und eine Schaltfläche für alle Teams</translation>
    </message>
</context>
<context>
    <name>fairteams::AddTeamButton</name>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Team hinzufügen</translation>
    </message>
    <message>
        <source>Adds an empty team. Nobody moves.</source>
        <translation>Fügt ein leeres Team hinzu. Niemand wechselt.</translation>
    </message>
</context>
<context>
    <name>fairteams::AdviceList</name>
    <message>
        <source>Count as the average and draw again</source>
        <translation>Als Schnitt zählen und neu losen</translation>
    </message>
    <message>
        <source>Count as zero and draw again</source>
        <translation>Als null zählen und neu losen</translation>
    </message>
    <message>
        <source>The teams are uneven now.</source>
        <translation>Die Teams sind jetzt ungleich.</translation>
    </message>
    <message>
        <source>Even them out</source>
        <translation>Ausgleichen</translation>
    </message>
    <message>
        <source>Swap %1 and %2.</source>
        <translation>Tauschen Sie %1 und %2.</translation>
    </message>
    <message>
        <source>Swap them</source>
        <translation>Tauschen</translation>
    </message>
    <message>
        <source>Every team would break a rule. Move them by hand, or draw again.</source>
        <translation>Jedes Team würde eine Regel verletzen. Verschieben Sie von Hand, oder losen Sie neu.</translation>
    </message>
    <message>
        <source>Swap %1 and %2. Afterwards: %3</source>
        <translation>%1 und %2 tauschen. Danach: %3</translation>
    </message>
    <message>
        <source>Move them to a team by hand, or draw again.</source>
        <translation>Verschieben Sie sie von Hand in ein Team, oder losen Sie neu.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s) are not in a team yet.</source>
        <translation>
            <numerusform>Eine Person ist noch in keinem Team.</numerusform>
            <numerusform>%Ln Personen sind noch in keinem Team.</numerusform>
        </translation>
    </message>
    <message>
        <source>These teams replace the ones that you arranged by hand.</source>
        <translation>Diese Teams ersetzen die, die Sie von Hand eingeteilt hatten.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Place the rest</source>
        <translation>Übrige verteilen</translation>
    </message>
    <message>
        <source>No single swap was found that makes these teams better.</source>
        <translation>Es wurde kein einzelner Tausch gefunden, der diese Teams verbessert.</translation>
    </message>
    <message>
        <source>Let others move too</source>
        <translation>Auch andere verschieben</translation>
    </message>
    <message numerus="yes">
        <source>%1 join(s) %2.</source>
        <translation>
            <numerusform>%1 kommt zu %2.</numerusform>
            <numerusform>%1 kommen zu %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 may suit them better.</source>
        <translation>%1 passt vielleicht besser.</translation>
    </message>
    <message>
        <source>They are the only girl or boy there, and would not be in %1.</source>
        <translation>Dort ist sonst niemand desselben Geschlechts, in %1 schon.</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 verschieben</translation>
    </message>
    <message>
        <source>Swap with %1</source>
        <translation>Mit %1 tauschen</translation>
    </message>
</context>
<context>
    <name>fairteams::AttendanceBar</name>
    <message>
        <source>Everyone is here</source>
        <translation>Alle sind da</translation>
    </message>
    <message>
        <source>%L1 of %L2 found</source>
        <translation>%L1 von %L2 gefunden</translation>
    </message>
    <message>
        <source>%L1 of %L2 playing</source>
        <translation>%L1 von %L2 dabei</translation>
    </message>
    <message>
        <source>%L1 of %L2 here</source>
        <translation>%L1 von %L2 da</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
</context>
<context>
    <name>fairteams::Banner</name>
    <message>
        <source>Close this message</source>
        <translation>Diese Meldung schließen</translation>
    </message>
</context>
<context>
    <name>fairteams::BannerSlot</name>
    <message>
        <source>Show the next message</source>
        <translation>Nächste Meldung zeigen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
</context>
<context>
    <name>fairteams::BoardGestures</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>fairteams::CardBoard</name>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
</context>
<context>
    <name>fairteams::CardDelegate</name>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
</context>
<context>
    <name>fairteams::CardHeader</name>
    <message>
        <source>%1, size %2</source>
        <translation>%1, Größe %2</translation>
    </message>
    <message>
        <source>Unlock this team</source>
        <translation>Dieses Team lösen</translation>
    </message>
    <message>
        <source>Lock this team, and shuffle only the others</source>
        <translation>Dieses Team fixieren und nur die anderen mischen</translation>
    </message>
    <message>
        <source>Team name</source>
        <translation>Teamname</translation>
    </message>
    <message>
        <source>Enter renames the team, Ctrl with left or right moves its card, and the menu key has more.</source>
        <translation>Die Eingabetaste benennt das Team um, Strg mit links oder rechts verschiebt seine Karte, und die Menütaste bietet mehr.</translation>
    </message>
    <message>
        <source>More for this team</source>
        <translation>Mehr zu diesem Team</translation>
    </message>
    <message>
        <source>Click to rename %1. Drag to move its card.</source>
        <translation>Klicken Sie, um %1 umzubenennen. Ziehen Sie, um die Karte zu verschieben.</translation>
    </message>
    <message>
        <source>Tab goes on to the next team. A list such as “Sharks, Wolves, Owls” names several.</source>
        <translation>Mit Tab geht es zum nächsten Team. Eine Liste wie „Haie, Wölfe, Eulen“ benennt mehrere.</translation>
    </message>
    <message>
        <source>Unlock all teams</source>
        <translation>Alle Teams lösen</translation>
    </message>
</context>
<context>
    <name>fairteams::CardList</name>
    <message>
        <source>The arrow keys go from person to person. With Ctrl, left and right move a person to the next team.</source>
        <translation>Die Pfeiltasten gehen von Person zu Person. Mit Strg verschieben Links und Rechts eine Person ins nächste Team.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Move to the previous team</source>
        <translation>Ins vorige Team verschieben</translation>
    </message>
    <message>
        <source>Move to the next team</source>
        <translation>Ins nächste Team verschieben</translation>
    </message>
    <message>
        <source>Lock in this team</source>
        <translation>In diesem Team fixieren</translation>
    </message>
</context>
<context>
    <name>fairteams::CardModel</name>
    <message>
        <source>leader</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>rating %1</source>
        <translation>Wertung %1</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>fixiert</translation>
    </message>
    <message>
        <source>%1 has no rating, and counts as %2.</source>
        <translation>%1 hat keine Wertung und zählt als %2.</translation>
    </message>
</context>
<context>
    <name>fairteams::ChipBar</name>
    <message>
        <source>A friend each: type wishes…</source>
        <translation>Mit einem Freund: Wünsche eintippen…</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Add a rule</source>
        <translation>Regel hinzufügen</translation>
    </message>
    <message>
        <source>Keep people apart or together, mix them, or give them new team-mates</source>
        <translation>Personen trennen, zusammenlassen, mischen oder ihnen neue Mitspieler geben</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
    <message>
        <source>New team-mates</source>
        <translation>Neue Mitspieler</translation>
    </message>
    <message>
        <source>Leaders take turns</source>
        <translation>Leitung reihum</translation>
    </message>
    <message>
        <source>To see all rules, turn off “Hide ratings”.</source>
        <translation>Um alle Regeln zu sehen, schalten Sie „Wertung verbergen“ aus.</translation>
    </message>
    <message>
        <source>To mix girls and boys or anything else, add a column under “Table”.</source>
        <translation>Um Mädchen und Jungen oder anderes zu mischen, fügen Sie unter „Tabelle“ eine Spalte hinzu.</translation>
    </message>
</context>
<context>
    <name>fairteams::ClassKeeper</name>
    <message>
        <source>&amp;New class</source>
        <translation>&amp;Neue Klasse</translation>
    </message>
    <message>
        <source>&amp;Save class</source>
        <translation>Klasse &amp;speichern</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Speichern &amp;unter…</translation>
    </message>
    <message>
        <source>&amp;Rename class…</source>
        <translation>Klasse u&amp;mbenennen…</translation>
    </message>
    <message>
        <source>D&amp;uplicate class…</source>
        <translation>Klasse du&amp;plizieren…</translation>
    </message>
    <message>
        <source>&amp;Delete class…</source>
        <translation>Klasse &amp;löschen…</translation>
    </message>
    <message>
        <source>Pri&amp;vacy…</source>
        <translation>Datens&amp;chutz…</translation>
    </message>
    <message>
        <source>Keep this class on this computer for next time</source>
        <translation>Diese Klasse für das nächste Mal auf diesem Computer behalten</translation>
    </message>
    <message>
        <source>Save class</source>
        <translation>Klasse speichern</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Fair Teams classes (*.fairteams)</source>
        <translation>Fair-Teams-Klassen (*.fairteams)</translation>
    </message>
    <message>
        <source>Save a copy of the class</source>
        <translation>Kopie der Klasse speichern</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message>
        <source>Rename class</source>
        <translation>Klasse umbenennen</translation>
    </message>
    <message>
        <source>This class was changed in another window or program. You see its latest state.</source>
        <translation>Diese Klasse wurde in einem anderen Fenster oder Programm geändert. Sie sehen den neuesten Stand.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>%1 (recovered)</source>
        <translation>%1 (wiederhergestellt)</translation>
    </message>
    <message>
        <source>This is the previous good copy, saved as “%1”. The latest change may be missing. The file that would not open was left as it is.</source>
        <translation>Dies ist die letzte intakte Kopie, gespeichert als „%1“. Die letzte Änderung fehlt möglicherweise. Die Datei, die sich nicht öffnen ließ, blieb unverändert.</translation>
    </message>
    <message>
        <source>The class that was open last, “%1”, cannot be found. If it is on a stick, plug that in.</source>
        <translation>Die zuletzt geöffnete Klasse „%1“ ist nicht zu finden. Liegt sie auf einem Stick, stecken Sie ihn ein.</translation>
    </message>
    <message>
        <source>&amp;Back up all…</source>
        <translation>Alles si&amp;chern…</translation>
    </message>
    <message>
        <source>Br&amp;ing in a backup…</source>
        <translation>Sicherung e&amp;inlesen…</translation>
    </message>
    <message>
        <source>&amp;Two classes together…</source>
        <translation>&amp;Zwei Klassen zusammen…</translation>
    </message>
</context>
<context>
    <name>fairteams::ClassMessages</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>This class was changed in another window or program, so your latest changes here are not saved. Nothing was overwritten.</source>
        <translation>Diese Klasse wurde in einem anderen Fenster oder Programm geändert. Ihre letzten Änderungen hier sind daher nicht gespeichert. Nichts wurde überschrieben.</translation>
    </message>
    <message>
        <source>Save mine as a copy…</source>
        <translation>Meine als Kopie speichern…</translation>
    </message>
    <message>
        <source>Discard mine and reload</source>
        <translation>Meine verwerfen, neu laden</translation>
    </message>
    <message>
        <source>This class was renamed or deleted elsewhere, so it is now in this window only.</source>
        <translation>Diese Klasse wurde an anderer Stelle umbenannt oder gelöscht. Es gibt sie jetzt nur noch in diesem Fenster.</translation>
    </message>
    <message>
        <source>Save it again…</source>
        <translation>Neu speichern…</translation>
    </message>
    <message>
        <source>Your latest changes are not saved, but they are still in this window. %1</source>
        <translation>Ihre letzten Änderungen sind nicht gespeichert, aber noch in diesem Fenster vorhanden. %1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Open the previous good copy</source>
        <translation>Letzte intakte Kopie öffnen</translation>
    </message>
    <message>
        <source>Delete this class…</source>
        <translation>Klasse löschen…</translation>
    </message>
    <message>
        <source>“%1” cannot be opened. %2</source>
        <translation>„%1“ lässt sich nicht öffnen. %2</translation>
    </message>
</context>
<context>
    <name>fairteams::ClassSwitcher</name>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Switch to another class</source>
        <translation>Zu einer anderen Klasse wechseln</translation>
    </message>
    <message>
        <source>Save class</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Every change to this class saves itself.</source>
        <translation>Jede Änderung an dieser Klasse wird automatisch gespeichert.</translation>
    </message>
    <message>
        <source>New class</source>
        <translation>Neue Klasse</translation>
    </message>
    <message>
        <source>Class: %1</source>
        <translation>Klasse: %1</translation>
    </message>
    <message>
        <source>%1 (in %2)</source>
        <translation>%1 (in %2)</translation>
    </message>
    <message>
        <source>No class is saved yet</source>
        <translation>Noch keine Klasse gespeichert</translation>
    </message>
</context>
<context>
    <name>fairteams::ColumnHeader</name>
    <message>
        <source>Column headings</source>
        <translation>Spaltenköpfe</translation>
    </message>
</context>
<context>
    <name>fairteams::ColumnMenu</name>
    <message>
        <source>Show on &amp;cards</source>
        <translation>Auf &amp;Karten zeigen</translation>
    </message>
    <message>
        <source>Show to &amp;everyone</source>
        <translation>&amp;Allen zeigen</translation>
    </message>
    <message>
        <source>Re&amp;name…</source>
        <translation>&amp;Umbenennen…</translation>
    </message>
    <message>
        <source>&amp;Hide</source>
        <translation>Aus&amp;blenden</translation>
    </message>
    <message>
        <source>Hide a column</source>
        <translation>Spalte ausblenden</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete a column</source>
        <translation>Spalte löschen</translation>
    </message>
    <message>
        <source>The column is deleted. Undo brings it back.</source>
        <translation>Die Spalte ist gelöscht. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Use as the &amp;rating</source>
        <translation>Als &amp;Wertung verwenden</translation>
    </message>
    <message>
        <source>Change the options</source>
        <translation>Optionen ändern</translation>
    </message>
    <message>
        <source>&amp;Lower is better</source>
        <translation>&amp;Niedriger ist besser</translation>
    </message>
    <message>
        <source>Change a column</source>
        <translation>Spalte ändern</translation>
    </message>
    <message>
        <source>Rename the column</source>
        <translation>Spalte umbenennen</translation>
    </message>
    <message>
        <source>Name of the column:</source>
        <translation>Name der Spalte:</translation>
    </message>
    <message>
        <source>Rename a column</source>
        <translation>Spalte umbenennen</translation>
    </message>
    <message>
        <source>Read &amp;as</source>
        <translation>Lesen &amp;als</translation>
    </message>
    <message>
        <source>Add a rule: %1</source>
        <translation>Regel hinzufügen: %1</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
    <message>
        <source>Rule added: %1. It stands above the teams.</source>
        <translation>Regel hinzugefügt: %1. Sie steht über den Teams.</translation>
    </message>
</context>
<context>
    <name>fairteams::CombineDialog</name>
    <message>
        <source>Two classes together</source>
        <translation>Zwei Klassen zusammen</translation>
    </message>
    <message>
        <source>Saved classes</source>
        <translation>Gespeicherte Klassen</translation>
    </message>
    <message>
        <source>Make a new class</source>
        <translation>Neue Klasse bilden</translation>
    </message>
    <message>
        <source>Tick two or more saved classes. Their people, marks and rules make a new class, and they stay as they are. Activities of one name become one, with the settings of the first class.</source>
        <translation>Kreuzen Sie mindestens zwei gespeicherte Klassen an. Ihre Personen, Wertungen und Regeln ergeben eine neue Klasse, und sie selbst bleiben, wie sie sind. Gleichnamige Aktivitäten werden zu einer, mit den Einstellungen der ersten Klasse.</translation>
    </message>
</context>
<context>
    <name>fairteams::Commands</name>
    <message>
        <source>CSV with &amp;semicolons…</source>
        <translation>CSV mit &amp;Semikolons…</translation>
    </message>
    <message>
        <source>CSV with &amp;commas…</source>
        <translation>CSV mit &amp;Kommas…</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>Ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederholen</translation>
    </message>
    <message>
        <source>&amp;Find a person</source>
        <translation>Person &amp;suchen</translation>
    </message>
    <message>
        <source>&amp;Shuffle again</source>
        <translation>Neu &amp;mischen</translation>
    </message>
    <message>
        <source>Suggest a s&amp;wap</source>
        <translation>&amp;Tausch vorschlagen</translation>
    </message>
    <message>
        <source>&amp;Hide ratings</source>
        <translation>&amp;Wertung verbergen</translation>
    </message>
    <message>
        <source>&amp;Present</source>
        <translation>&amp;Vorführen</translation>
    </message>
    <message>
        <source>Go to the p&amp;eople</source>
        <translation>Zu den &amp;Personen</translation>
    </message>
    <message>
        <source>Go to the &amp;teams</source>
        <translation>Zu den &amp;Teams</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Copy teams as text</source>
        <translation>Teams als &amp;Text kopieren</translation>
    </message>
    <message>
        <source>Copy teams as a &amp;picture</source>
        <translation>Teams als &amp;Bild kopieren</translation>
    </message>
    <message>
        <source>Team sheet as &amp;PDF…</source>
        <translation>Teamübersicht als &amp;PDF…</translation>
    </message>
    <message>
        <source>P&amp;icture for slides…</source>
        <translation>&amp;Bild für Folien…</translation>
    </message>
    <message>
        <source>&amp;User guide</source>
        <translation>&amp;Anleitung (englisch)</translation>
    </message>
    <message>
        <source>&amp;About Fair Teams</source>
        <translation>Über &amp;Fair Teams</translation>
    </message>
    <message>
        <source>Colours of the &amp;system</source>
        <translation>Farben des &amp;Systems</translation>
    </message>
    <message>
        <source>&amp;Light colours</source>
        <translation>&amp;Helle Farben</translation>
    </message>
    <message>
        <source>&amp;Dark colours</source>
        <translation>&amp;Dunkle Farben</translation>
    </message>
    <message>
        <source>Takes ratings and rules off the screen and out of every export</source>
        <translation>Nimmt Wertungen und Regeln vom Bildschirm und aus jedem Export</translation>
    </message>
    <message>
        <source>Shows the teams full screen, without ratings or rules</source>
        <translation>Zeigt die Teams im Vollbild, ohne Wertungen und Regeln</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>&amp;Export</source>
        <translation>&amp;Export</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Teams</source>
        <translation>&amp;Teams</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Symbolleiste</translation>
    </message>
    <message>
        <source>&amp;Create teams</source>
        <translation>Teams &amp;bilden</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>Pre&amp;vious round</source>
        <translation>V&amp;orige Runde</translation>
    </message>
    <message>
        <source>&amp;Next round</source>
        <translation>&amp;Nächste Runde</translation>
    </message>
    <message>
        <source>For a season: absentees come back to their team, newcomers are seated, and nothing is redrawn without a question</source>
        <translation>Für eine Saison: Abwesende kehren in ihr Team zurück, Neue werden eingeteilt, und nichts wird ungefragt neu gelost</translation>
    </message>
    <message>
        <source>Another way to split the same people, with its own settings and teams</source>
        <translation>Dieselben Personen anders aufteilen, mit eigenen Einstellungen und Teams</translation>
    </message>
    <message>
        <source>Start a new &amp;year</source>
        <translation>Neues &amp;Jahr beginnen</translation>
    </message>
    <message>
        <source>Your whole spreadsheet with the &amp;teams, for you only…</source>
        <translation>Ihre ganze Tabelle mit den &amp;Teams, nur für Sie…</translation>
    </message>
    <message>
        <source>Add a tea&amp;m</source>
        <translation>Tea&amp;m hinzufügen</translation>
    </message>
    <message>
        <source>Start with &amp;empty teams</source>
        <translation>Mit &amp;leeren Teams beginnen</translation>
    </message>
    <message>
        <source>&amp;Update teams</source>
        <translation>Teams a&amp;npassen</translation>
    </message>
    <message>
        <source>&amp;Past teams…</source>
        <translation>&amp;Frühere Teams…</translation>
    </message>
    <message>
        <source>Loc&amp;k all teams</source>
        <translation>Alle Teams fi&amp;xieren</translation>
    </message>
    <message>
        <source>Another acti&amp;vity</source>
        <translation>Weitere A&amp;ktivität</translation>
    </message>
    <message>
        <source>Create all teams</source>
        <translation>Alle Teams bilden</translation>
    </message>
    <message>
        <source>Update &amp;automatically</source>
        <translation>&amp;Automatisch anpassen</translation>
    </message>
    <message>
        <source>&amp;Include ratings in text and PDF</source>
        <translation>&amp;Mit Wertungen in Text und PDF</translation>
    </message>
    <message>
        <source>Other sizes or another mode redraw the teams at once, until you hand them out or move someone</source>
        <translation>Andere Größen oder eine andere Art losen sofort neu, bis Sie die Teams ausgeben oder jemanden verschieben</translation>
    </message>
    <message>
        <source>Rounds that are finished stay as they are.</source>
        <translation>Beendete Runden bleiben, wie sie sind.</translation>
    </message>
    <message>
        <source>Creates the teams, and reveals them full screen</source>
        <translation>Bildet die Teams und deckt sie im Vollbild auf</translation>
    </message>
    <message>
        <source>Draws what is missing or out of date, so that people meet as many others as they can</source>
        <translation>Lost aus, was fehlt oder veraltet ist, sodass alle möglichst viele andere treffen</translation>
    </message>
</context>
<context>
    <name>fairteams::DayModel</name>
    <message>
        <source>%1 × %2 min</source>
        <translation>%1 × %2 Min.</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>It starts before the activity above it ends.</source>
        <translation>Das beginnt, bevor die Aktivität darüber endet.</translation>
    </message>
    <message>
        <source>Click for its teams and settings</source>
        <translation>Klicken Sie für Teams und Einstellungen</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Uhrzeit</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Room</source>
        <translation>Raum</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Als beendet markieren</translation>
    </message>
    <message>
        <source>Edit the day</source>
        <translation>Den Tag bearbeiten</translation>
    </message>
</context>
<context>
    <name>fairteams::DayPage</name>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>The day</source>
        <translation>Der Tag</translation>
    </message>
    <message>
        <source>The day, %1</source>
        <translation>Der Tag, %1</translation>
    </message>
    <message>
        <source>All teams are up to date.</source>
        <translation>Alle Teams sind aktuell.</translation>
    </message>
    <message>
        <source>An activity needs a time to be part of the day.</source>
        <translation>Eine Aktivität braucht eine Uhrzeit, um zum Tag zu gehören.</translation>
    </message>
    <message>
        <source>Add an activity</source>
        <translation>Aktivität hinzufügen</translation>
    </message>
    <message>
        <source>Delete an activity</source>
        <translation>Aktivität löschen</translation>
    </message>
</context>
<context>
    <name>fairteams::DrawControl</name>
    <message>
        <source>Create teams</source>
        <translation>Teams bilden</translation>
    </message>
    <message>
        <source>Add to the teams</source>
        <translation>In die Teams einteilen</translation>
    </message>
    <message>
        <source>Place the rest</source>
        <translation>Übrige verteilen</translation>
    </message>
    <message>
        <source>Even out the teams</source>
        <translation>Teams ausgleichen</translation>
    </message>
    <message>
        <source>Create all teams</source>
        <translation>Alle Teams bilden</translation>
    </message>
    <message>
        <source>Update teams</source>
        <translation>Teams anpassen</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
</context>
<context>
    <name>fairteams::DrawStatus</name>
    <message>
        <source>Draw anyway</source>
        <translation>Trotzdem losen</translation>
    </message>
    <message>
        <source>Draw anyway, breaking as few as possible</source>
        <translation>Trotzdem losen, möglichst regeltreu</translation>
    </message>
    <message>
        <source>These teams cannot be made as things stand. To see why, turn off “Hide ratings” when nobody is watching.</source>
        <translation>So lassen sich die Teams nicht bilden. Um den Grund zu sehen, schalten Sie „Wertung verbergen“ aus, wenn niemand zuschaut.</translation>
    </message>
    <message>
        <source>Looking for the best teams… %1%</source>
        <translation>Suche die besten Teams… %1 %</translation>
    </message>
    <message>
        <source>Stop and keep the best so far</source>
        <translation>Anhalten und das bisher Beste nehmen</translation>
    </message>
</context>
<context>
    <name>fairteams::GameRow</name>
    <message>
        <source>Type the score, such as 21-15, and press Enter.</source>
        <translation>Tippen Sie das Ergebnis, etwa 21-15, und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>%1: score of %2 against %3</source>
        <translation>%1: Ergebnis von %2 gegen %3</translation>
    </message>
    <message>
        <source>One more for %1</source>
        <translation>Einer mehr für %1</translation>
    </message>
    <message>
        <source>One less for %1</source>
        <translation>Einer weniger für %1</translation>
    </message>
</context>
<context>
    <name>fairteams::GameSettings</name>
    <message>
        <source>Games at a time</source>
        <translation>Gleichzeitige Spiele</translation>
    </message>
    <message>
        <source>Play twice</source>
        <translation>Mit Rückspiel</translation>
    </message>
    <message>
        <source>Minutes left</source>
        <translation>Restminuten</translation>
    </message>
    <message>
        <source>Show the table to everyone</source>
        <translation>Tabelle allen zeigen</translation>
    </message>
    <message>
        <source>Kind of games</source>
        <translation>Art der Spiele</translation>
    </message>
    <message>
        <source>No games</source>
        <translation>Keine Spiele</translation>
    </message>
    <message>
        <source>League</source>
        <translation>Liga</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Paarungen</translation>
    </message>
    <message>
        <source>They are shared among the games without a score, with a minute to change over.</source>
        <translation>Sie werden auf die Spiele ohne Ergebnis verteilt, mit einer Minute zum Wechseln.</translation>
    </message>
    <message>
        <source>The table ranks people, so it stays off the projector and paper unless you tick this.</source>
        <translation>Die Tabelle reiht Personen. Darum erscheint sie nur mit diesem Haken auf Beamer und Papier.</translation>
    </message>
    <message>
        <source>For a win</source>
        <translation>Für einen Sieg</translation>
    </message>
    <message>
        <source>For a draw</source>
        <translation>Für ein Unentschieden</translation>
    </message>
    <message>
        <source>For a loss</source>
        <translation>Für eine Niederlage</translation>
    </message>
    <message>
        <source>Change the games</source>
        <translation>Spiele ändern</translation>
    </message>
    <message>
        <source>League: each plays each</source>
        <translation>Liga: jeder gegen jeden</translation>
    </message>
    <message>
        <source>Matches: one opponent a round</source>
        <translation>Partien: ein Gegner je Runde</translation>
    </message>
    <message>
        <source>Circuit: stations in turn</source>
        <translation>Zirkel: Stationen der Reihe nach</translation>
    </message>
    <message>
        <source>Groups</source>
        <translation>Gruppen</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>Name the stations, with commas between them.</source>
        <translation>Nennen Sie die Stationen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Seconds of work</source>
        <translation>Sekunden Belastung</translation>
    </message>
    <message>
        <source>Seconds of rest</source>
        <translation>Sekunden Pause</translation>
    </message>
    <message>
        <source>Circuit, %1 s and %2 s</source>
        <translation>Zirkel, %1 s und %2 s</translation>
    </message>
    <message>
        <source>%1 groups</source>
        <translation>%1 Gruppen</translation>
    </message>
    <message numerus="yes">
        <source>%n court(s)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pitch(es)</source>
        <translation>
            <numerusform>%n Feld</numerusform>
            <numerusform>%n Felder</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 Min.</translation>
    </message>
    <message>
        <source>Station %1</source>
        <translation>Station %1</translation>
    </message>
    <message>
        <source>Rounds with new partners</source>
        <translation>Runden mit neuen Partnern</translation>
    </message>
</context>
<context>
    <name>fairteams::GamesPage</name>
    <message>
        <source>Table of results</source>
        <translation>Ergebnistabelle</translation>
    </message>
    <message>
        <source>The table ranks people, so it is hidden with the ratings.</source>
        <translation>Die Tabelle reiht Personen und wird darum mit den Wertungen verborgen.</translation>
    </message>
    <message>
        <source>Extra points</source>
        <translation>Extrapunkte</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Finalspiele</translation>
    </message>
    <message>
        <source>Semi-finals, then finals</source>
        <translation>Halbfinale, dann Finalspiele</translation>
    </message>
    <message>
        <source>Next from the table</source>
        <translation>Weiter nach Tabelle</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>League, matches or a circuit, with groups, pitches, time and points</source>
        <translation>Liga, Partien oder Zirkel, mit Gruppen, Feldern, Zeit und Punkten</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Vorige Runde</translation>
    </message>
    <message>
        <source>Present has the timer, which moves the teams on.</source>
        <translation>Beim Präsentieren schickt die Uhr die Teams weiter.</translation>
    </message>
    <message>
        <source>Sitting out: %1</source>
        <translation>Setzen aus: %1</translation>
    </message>
    <message>
        <source>Use − and +, or type a score such as 21-15.</source>
        <translation>Nutzen Sie − und +, oder tippen Sie etwa 21-15.</translation>
    </message>
    <message>
        <source>For finals, choose “Next from the table”.</source>
        <translation>Finalspiele gibt es unter „Weiter nach Tabelle“.</translation>
    </message>
    <message>
        <source>For fair play, click a team’s figure under “Extra”.</source>
        <translation>Für Fair Play klicken Sie auf die Zahl unter „Extra“.</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Sieger zeigen</translation>
    </message>
    <message>
        <source>Winners move up: neighbours in the table meet</source>
        <translation>Sieger steigen auf: Tabellennachbarn spielen</translation>
    </message>
</context>
<context>
    <name>fairteams::GuideDialog</name>
    <message>
        <source>User guide</source>
        <translation>Anleitung</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
</context>
<context>
    <name>fairteams::HeatMap</name>
    <message>
        <source>Find a name</source>
        <translation>Namen suchen</translation>
    </message>
    <message>
        <source>How often each pair was in one team</source>
        <translation>Wie oft jedes Paar im selben Team war</translation>
    </message>
    <message>
        <source>Nobody here has that name.</source>
        <translation>Hier heißt niemand so.</translation>
    </message>
    <message>
        <source>Each number says how often two people were in one team. Click a row to see whom that person has not been with.</source>
        <translation>Jede Zahl gibt an, wie oft zwei Personen im selben Team waren. Klicken Sie auf eine Zeile, um zu sehen, mit wem diese Person noch nicht im Team war.</translation>
    </message>
</context>
<context>
    <name>fairteams::HeatMapModel</name>
    <message>
        <source>%1 has been in a team with everyone.</source>
        <translation>%1 war schon mit allen in einem Team.</translation>
    </message>
    <message>
        <source>%1 and %2: never in one team</source>
        <translation>%1 und %2: nie im selben Team</translation>
    </message>
    <message>
        <source>%1 has been in a team with %2 of %3. Not yet with %4.</source>
        <translation>%1 war mit %2 von %3 anderen in einem Team. Noch nicht mit %4.</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %2: in one team %Ln time(s)</source>
        <translation>
            <numerusform>%1 und %2: einmal im selben Team</numerusform>
            <numerusform>%1 und %2: %Ln-mal im selben Team</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::HistoryDialog</name>
    <message>
        <source>%1 – %2 rounds</source>
        <translation>%1 – %2 Runden</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>&amp;Restore these teams</source>
        <translation>Teams wieder&amp;herstellen</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Löschen</translation>
    </message>
    <message>
        <source>Delete &amp;all</source>
        <translation>&amp;Alle löschen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Past draws</source>
        <translation>&amp;Frühere Teams</translation>
    </message>
    <message>
        <source>&amp;Who has played with whom</source>
        <translation>&amp;Wer mit wem gespielt hat</translation>
    </message>
    <message>
        <source>Past draws, the latest first</source>
        <translation>Frühere Auslosungen, die neueste zuerst</translation>
    </message>
    <message>
        <source>The teams of the chosen draw</source>
        <translation>Die Teams der gewählten Auslosung</translation>
    </message>
    <message>
        <source>Delete a past draw</source>
        <translation>Frühere Auslosung löschen</translation>
    </message>
    <message>
        <source>Delete all past draws</source>
        <translation>Alle früheren Auslosungen löschen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Restore past teams</source>
        <translation>Frühere Teams wiederherstellen</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Leitung</translation>
    </message>
    <message numerus="yes">
        <source>%1 – %n team(s)</source>
        <translation>
            <numerusform>%1 – 1 Team</numerusform>
            <numerusform>%1 – %n Teams</numerusform>
        </translation>
    </message>
    <message>
        <source>Past teams</source>
        <translation>Frühere Teams</translation>
    </message>
    <message>
        <source>No teams are recorded yet. With the rule “New team-mates”, those that you hand out are.</source>
        <translation>Noch sind keine Teams festgehalten. Mit der Regel „Neue Mitspieler“ werden es die, die Sie ausgeben.</translation>
    </message>
</context>
<context>
    <name>fairteams::ImportChoices</name>
    <message>
        <source>En&amp;coding</source>
        <translation>&amp;Kodierung</translation>
    </message>
    <message>
        <source>S&amp;heet</source>
        <translation>&amp;Blatt</translation>
    </message>
    <message>
        <source>Header ro&amp;w</source>
        <translation>Kopf&amp;zeile</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>Las&amp;t name</source>
        <translation>Na&amp;chname</translation>
    </message>
    <message>
        <source>Ratin&amp;g</source>
        <translation>&amp;Wertung</translation>
    </message>
    <message>
        <source>&amp;Leader</source>
        <translation>&amp;Leitung</translation>
    </message>
    <message>
        <source>&amp;Email</source>
        <translation>&amp;E-Mail</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>Keine Kopfzeile</translation>
    </message>
    <message>
        <source>Row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>(none)</source>
        <translation>(keine)</translation>
    </message>
    <message>
        <source>Tea&amp;m</source>
        <translation>Tea&amp;m</translation>
    </message>
</context>
<context>
    <name>fairteams::ImportDialog</name>
    <message>
        <source>Show only the &amp;skipped rows</source>
        <translation>Nur über&amp;sprungene Zeilen</translation>
    </message>
    <message>
        <source>Import pasted people</source>
        <translation>Eingefügte Personen importieren</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importieren</translation>
    </message>
    <message>
        <source>Preview of the people</source>
        <translation>Vorschau der Personen</translation>
    </message>
    <message>
        <source>Nobody was found.</source>
        <translation>Niemand wurde gefunden.</translation>
    </message>
    <message>
        <source>This file is not saved as UTF-8. If the names look wrong, choose another encoding.</source>
        <translation>Diese Datei ist nicht als UTF-8 gespeichert. Wenn die Namen falsch aussehen, wählen Sie eine andere Kodierung.</translation>
    </message>
    <message>
        <source>Some rows cannot be read as they are. Mend them in the file, or tick them to take them anyway.</source>
        <translation>Einige Zeilen lassen sich so nicht lesen. Korrigieren Sie sie in der Datei oder haken Sie sie an, um sie trotzdem zu übernehmen.</translation>
    </message>
    <message>
        <source>Some ratings are not numbers. To check how they are read, cancel and show the ratings.</source>
        <translation>Einige Wertungen sind keine Zahlen. Um zu prüfen, wie sie gelesen werden, brechen Sie ab und blenden Sie die Wertungen ein.</translation>
    </message>
    <message>
        <source>Some ratings are not plain numbers. Check them under “Ratings in words”.</source>
        <translation>Einige Wertungen sind keine reinen Zahlen. Prüfen Sie sie unter „Wertungen in Worten“.</translation>
    </message>
    <message>
        <source>Ratings are hidden, so the preview shows only names.</source>
        <translation>Die Wertungen sind verborgen, daher zeigt die Vorschau nur Namen.</translation>
    </message>
    <message>
        <source>Use it as the rating</source>
        <translation>Als Wertung verwenden</translation>
    </message>
    <message>
        <source>Import each sheet as a &amp;class</source>
        <translation>Jedes Blatt als &amp;Klasse importieren</translation>
    </message>
    <message>
        <source>Further notes: %L1.</source>
        <translation>Weitere Hinweise: %L1.</translation>
    </message>
    <message numerus="yes">
        <source>%n person(s) were found.</source>
        <translation>
            <numerusform>Eine Person wurde gefunden.</numerusform>
            <numerusform>%n Personen wurden gefunden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) are skipped.</source>
        <translation>
            <numerusform>Eine Zeile wird übersprungen.</numerusform>
            <numerusform>%n Zeilen werden übersprungen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are not coming.</source>
        <translation>
            <numerusform>Eine Person kommt nicht.</numerusform>
            <numerusform>%n kommen nicht.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They are in %Ln team(s): %1.</source>
        <translation>
            <numerusform>Sie sind in %Ln Team: %1.</numerusform>
            <numerusform>Sie sind in %Ln Teams: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Saves a class for each sheet, named after it, or updates the class that you have from it.</source>
        <translation>Speichert für jedes Blatt eine Klasse unter dessen Namen oder aktualisiert die Klasse, die daraus stammt.</translation>
    </message>
</context>
<context>
    <name>fairteams::ImportModeBox</name>
    <message>
        <source>&amp;Replace my list</source>
        <translation>Liste e&amp;rsetzen</translation>
    </message>
    <message>
        <source>&amp;Add to my list</source>
        <translation>Liste er&amp;gänzen</translation>
    </message>
    <message>
        <source>&amp;Update my list</source>
        <translation>Liste &amp;aktualisieren</translation>
    </message>
    <message>
        <source>Take the i&amp;mported ratings where they differ from mine</source>
        <translation>I&amp;mportierte Wertungen übernehmen, wo sie von meinen abweichen</translation>
    </message>
    <message>
        <source>The people on your list now go, with their rules and teams. Undo brings them back.</source>
        <translation>Die bisherigen Personen werden samt Regeln und Teams entfernt. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Nobody is new.</source>
        <translation>Niemand ist neu.</translation>
    </message>
    <message>
        <source>New: %1.</source>
        <translation>Neu: %1.</translation>
    </message>
    <message>
        <source>Everyone on your list stays.</source>
        <translation>Alle auf Ihrer Liste bleiben.</translation>
    </message>
    <message>
        <source>Nobody has gone.</source>
        <translation>Niemand entfällt.</translation>
    </message>
    <message>
        <source>Those who are still there keep their rules and teams.</source>
        <translation>Wer weiter dabei ist, behält Regeln und Team.</translation>
    </message>
    <message>
        <source>Those who are still there keep their rules. The imported teams replace yours.</source>
        <translation>Wer noch dabei ist, behält seine Regeln. Die importierten Teams ersetzen Ihre.</translation>
    </message>
    <message>
        <source>Not in the new list: %1. You will be asked whether they go.</source>
        <translation>Nicht in der neuen Liste: %1. Sie werden gefragt, ob sie entfernt werden.</translation>
    </message>
    <message>
        <source>Nothing but their order tells apart those called %1. Check them afterwards.</source>
        <translation>Nur die Reihenfolge unterscheidet die Personen namens %1. Prüfen Sie sie danach.</translation>
    </message>
    <message>
        <source>“%1” is not the column that your ratings came from. Whichever does not count is kept as a column.</source>
        <translation>„%1“ ist nicht die Spalte, aus der Ihre Wertungen stammen. Die nicht verwendete bleibt als Spalte erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>Take the i&amp;mported ratings of the %n person(s) whose ratings differ</source>
        <translation>
            <numerusform>I&amp;mportierte Wertung der einen Person übernehmen, bei der sie abweicht</numerusform>
            <numerusform>I&amp;mportierte Wertungen der %n Personen übernehmen, bei denen sie abweichen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>Renamed: %1.</source>
        <translation>Umbenannt: %1.</translation>
    </message>
    <message>
        <source>“%1” is overwritten for %2.</source>
        <translation>„%1“ wird überschrieben bei %2.</translation>
    </message>
    <message>
        <source>Cells are also overwritten in %1.</source>
        <translation>Zellen werden auch in %1 überschrieben.</translation>
    </message>
    <message numerus="yes">
        <source>Empty my %Ln cell(s) that the file has blank</source>
        <translation>
            <numerusform>Meine eine Zelle leeren, die in der Datei leer ist</numerusform>
            <numerusform>Meine %Ln Zellen leeren, die in der Datei leer sind</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::ListEditor</name>
    <message>
        <source>People, one a line</source>
        <translation>Personen, eine pro Zeile</translation>
    </message>
    <message>
        <source>Press Ctrl+Space to mark the person on this line as absent or here.</source>
        <translation>Mit Strg+Leertaste markieren Sie die Person in dieser Zeile als abwesend oder anwesend.</translation>
    </message>
    <message>
        <source>Attendance</source>
        <translation>Anwesenheit</translation>
    </message>
    <message>
        <source>Paste into the list</source>
        <translation>In die Liste einfügen</translation>
    </message>
    <message>
        <source>Edit line %1</source>
        <translation>Zeile %1 bearbeiten</translation>
    </message>
    <message>
        <source>Untick those who are absent (Ctrl+Space). Right-click for more.</source>
        <translation>Entfernen Sie bei Abwesenden den Haken (Strg+Leertaste). Mehr per Rechtsklick.</translation>
    </message>
    <message>
        <source>Paste or type names, one a line.</source>
        <translation>Namen einfügen oder tippen, einen pro Zeile.</translation>
    </message>
</context>
<context>
    <name>fairteams::LogoChooser</name>
    <message>
        <source>Choose a logo</source>
        <translation>Logo wählen</translation>
    </message>
    <message>
        <source>Remove the logo</source>
        <translation>Logo entfernen</translation>
    </message>
    <message>
        <source>It is kept with this class, and shows on paper and in Present.</source>
        <translation>Es wird mit dieser Klasse gespeichert und erscheint auf Papier und beim Vorführen.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>Change the logo</source>
        <translation>Logo ändern</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>fairteams::MainWindow</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Start a new year</source>
        <translation>Neues Jahr beginnen</translation>
    </message>
    <message>
        <source>Nothing is copied yet. Select the names where you have them, press Ctrl+C, and come back.</source>
        <translation>Noch ist nichts kopiert. Markieren Sie die Namen dort, wo sie stehen, drücken Sie Strg+C, und kommen Sie zurück.</translation>
    </message>
    <message>
        <source>Plan a day</source>
        <translation>Tag planen</translation>
    </message>
</context>
<context>
    <name>fairteams::MeetingsPage</name>
    <message>
        <source>Pairs who meet again</source>
        <translation>Paare, die sich erneut treffen</translation>
    </message>
    <message>
        <source>… and %L1 more.</source>
        <translation>… und %L1 mehr.</translation>
    </message>
</context>
<context>
    <name>fairteams::ModeButton</name>
    <message>
        <source>At random</source>
        <translation>Zufällig</translation>
    </message>
    <message>
        <source>Teams of even size, by chance. Ratings play no part.</source>
        <translation>Gleich große Teams, per Zufall. Wertungen spielen keine Rolle.</translation>
    </message>
    <message>
        <source>Even strength</source>
        <translation>Gleich stark</translation>
    </message>
    <message>
        <source>Teams of even size, as close in strength as possible.</source>
        <translation>Gleich große Teams, die möglichst gleich stark sind.</translation>
    </message>
    <message>
        <source>Similar level</source>
        <translation>Ähnliches Niveau</translation>
    </message>
    <message>
        <source>Teams of even size, each of people who are about equally strong.</source>
        <translation>Gleich große Teams, jedes aus etwa gleich starken Personen.</translation>
    </message>
    <message>
        <source>Random sizes</source>
        <translation>Zufallsgrößen</translation>
    </message>
    <message>
        <source>Each person goes to any team, so sizes can differ a lot.</source>
        <translation>Jede Person kommt in irgendein Team, die Größen können also stark abweichen.</translation>
    </message>
    <message>
        <source>%1: no ratings yet</source>
        <translation>%1: noch ohne Wertung</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>How to draw: %1</source>
        <translation>Art der Auslosung: %1</translation>
    </message>
    <message>
        <source>Lower is better</source>
        <translation>Niedriger ist besser</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>nach %1</translation>
    </message>
    <message>
        <source>Change a column</source>
        <translation>Spalte ändern</translation>
    </message>
    <message>
        <source>Rate people quickly…</source>
        <translation>Personen schnell werten…</translation>
    </message>
    <message>
        <source>Change the options</source>
        <translation>Optionen ändern</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>Nach %1</translation>
    </message>
</context>
<context>
    <name>fairteams::MoreForm</name>
    <message>
        <source>Change names and colours</source>
        <translation>Namen und Farben ändern</translation>
    </message>
    <message>
        <source>Team names</source>
        <translation>Teamnamen</translation>
    </message>
    <message>
        <source>Numbered</source>
        <translation>Nummern</translation>
    </message>
    <message>
        <source>Animals</source>
        <translation>Tiere</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Weltall</translation>
    </message>
    <message>
        <source>Nature</source>
        <translation>Natur</translation>
    </message>
    <message>
        <source>My own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Your team names</source>
        <translation>Ihre Teamnamen</translation>
    </message>
    <message>
        <source>Sharks, Wolves, Eagles</source>
        <translation>Haie, Wölfe, Adler</translation>
    </message>
    <message>
        <source>Compare teams by</source>
        <translation>Vergleich nach</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Summe</translation>
    </message>
    <message>
        <source>Average</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>No rating counts as</source>
        <translation>Ohne Wertung gilt</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>Null</translation>
    </message>
    <message>
        <source>The average</source>
        <translation>Der Schnitt</translation>
    </message>
    <message>
        <source>More variety</source>
        <translation>Abwechslung</translation>
    </message>
    <message>
        <source>Numbered tables</source>
        <translation>Nummerierte Tische</translation>
    </message>
    <message>
        <source>Colours</source>
        <translation>Farben</translation>
    </message>
    <message>
        <source>Hall, Room 2, Garden</source>
        <translation>Halle, Raum 2, Garten</translation>
    </message>
    <message>
        <source>Rooms or tables</source>
        <translation>Räume oder Tische</translation>
    </message>
    <message>
        <source>captain, host</source>
        <translation>Kapitän, Gastgeberin</translation>
    </message>
    <message>
        <source>A leader is called</source>
        <translation>Die Leitung heißt</translation>
    </message>
    <message>
        <source>Change a role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Allows the teams to differ by this much more than the best split does. Automatic gives up a little balance only for new team-mates.</source>
        <translation>Erlaubt den Teams, um so viel mehr abzuweichen als in der besten Aufteilung. Automatisch gibt nur für neue Teamkollegen etwas Ausgleich auf.</translation>
    </message>
</context>
<context>
    <name>fairteams::NameCompleter</name>
    <message>
        <source>Matching names</source>
        <translation>Passende Namen</translation>
    </message>
</context>
<context>
    <name>fairteams::NamePicker</name>
    <message>
        <source>Pick by name</source>
        <translation>Nach Namen wählen</translation>
    </message>
</context>
<context>
    <name>fairteams::NextRow</name>
    <message>
        <source>Next:</source>
        <translation>Weiter:</translation>
    </message>
    <message>
        <source>Play games</source>
        <translation>Spiele austragen</translation>
    </message>
    <message>
        <source>Who plays whom, with scores and a table</source>
        <translation>Wer gegen wen spielt, mit Ergebnissen und Tabelle</translation>
    </message>
    <message>
        <source>More rounds</source>
        <translation>Mehr Runden</translation>
    </message>
    <message>
        <source>With several rounds, everyone meets as many new people as possible.</source>
        <translation>Bei mehreren Runden treffen alle möglichst viele neue Personen.</translation>
    </message>
    <message>
        <source>Change the options</source>
        <translation>Optionen ändern</translation>
    </message>
    <message>
        <source>Another activity</source>
        <translation>Weitere Aktivität</translation>
    </message>
    <message>
        <source>Another way to split the same people, with its own settings and teams</source>
        <translation>Dieselben Personen anders aufteilen, mit eigenen Einstellungen und Teams</translation>
    </message>
    <message>
        <source>Past teams</source>
        <translation>Frühere Teams</translation>
    </message>
    <message>
        <source>Who has played with whom</source>
        <translation>Wer schon mit wem gespielt hat</translation>
    </message>
    <message>
        <source>Back to the games</source>
        <translation>Zurück zu den Spielen</translation>
    </message>
    <message>
        <source>Plan a day</source>
        <translation>Tag planen</translation>
    </message>
    <message>
        <source>All activities with their times and rooms, and one button for all their teams</source>
        <translation>Alle Aktivitäten mit Zeiten und Räumen, und eine Schaltfläche für alle Teams</translation>
    </message>
</context>
<context>
    <name>fairteams::OldAbsences</name>
    <message>
        <source>an earlier day</source>
        <translation>einem früheren Tag</translation>
    </message>
    <message numerus="yes">
        <source>%1 are still marked absent from %2.</source>
        <translation>
            <numerusform>%1 ist noch als abwesend markiert, seit %2.</numerusform>
            <numerusform>%1 sind noch als abwesend markiert, seit %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark them as here</source>
        <translation>
            <numerusform>Ist wieder da</numerusform>
            <numerusform>Sind wieder da</numerusform>
        </translation>
    </message>
    <message>
        <source>Still absent</source>
        <translation>Noch abwesend</translation>
    </message>
</context>
<context>
    <name>fairteams::Opening</name>
    <message>
        <source>Lists, spreadsheets and classes</source>
        <translation>Listen, Tabellen und Klassen</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Import people</source>
        <translation>Personen importieren</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>“%1” was not opened. %2</source>
        <translation>„%1“ wurde nicht geöffnet. %2</translation>
    </message>
    <message>
        <source>Further notes: %L1.</source>
        <translation>Weitere Hinweise: %L1.</translation>
    </message>
</context>
<context>
    <name>fairteams::OptionForm</name>
    <message>
        <source>Change the options</source>
        <translation>Optionen ändern</translation>
    </message>
</context>
<context>
    <name>fairteams::PageForm</name>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>&amp;Date</source>
        <translation>Datu&amp;m</translation>
    </message>
    <message>
        <source>Date on the sheet</source>
        <translation>Datum auf dem Blatt</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Page &amp;numbers</source>
        <translation>Seite&amp;nzahlen</translation>
    </message>
    <message>
        <source>A4</source>
        <translation>A4</translation>
    </message>
    <message>
        <source>US Letter</source>
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>T&amp;itle</source>
        <translation>T&amp;itel</translation>
    </message>
    <message>
        <source>Lo&amp;go</source>
        <translation>Lo&amp;go</translation>
    </message>
    <message>
        <source>P&amp;aper</source>
        <translation>&amp;Papier</translation>
    </message>
    <message>
        <source>Ori&amp;entation</source>
        <translation>&amp;Ausrichtung</translation>
    </message>
</context>
<context>
    <name>fairteams::PasteSummary</name>
    <message>
        <source>Lines that were left out. Tick one to add it as a person.</source>
        <translation>Ausgelassene Zeilen. Haken Sie eine an, um sie als Person hinzuzufügen.</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Add the guest of %1</source>
        <translation>Gast von %1 hinzufügen</translation>
    </message>
    <message>
        <source>Add the %L1 guests</source>
        <translation>Die %L1 Gäste hinzufügen</translation>
    </message>
    <message>
        <source>%L1 playing</source>
        <translation>%L1 dabei</translation>
    </message>
    <message>
        <source>%L1 waiting</source>
        <translation>%L1 auf der Warteliste</translation>
    </message>
    <message>
        <source>Tick a line to add it as a person.</source>
        <translation>Haken Sie eine Zeile an, um sie als Person hinzuzufügen.</translation>
    </message>
    <message>
        <source>Add people</source>
        <translation>Personen hinzufügen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln line(s) left out</source>
        <translation>
            <numerusform>1 Zeile ausgelassen</numerusform>
            <numerusform>%Ln Zeilen ausgelassen</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the headings teams</source>
        <translation>Überschriften zu Teams machen</translation>
    </message>
</context>
<context>
    <name>fairteams::PeoplePaster</name>
    <message>
        <source>Paste into the table</source>
        <translation>In die Tabelle einfügen</translation>
    </message>
</context>
<context>
    <name>fairteams::PersonMenu</name>
    <message>
        <source>No longer &amp;leader</source>
        <translation>Nicht mehr &amp;Leitung</translation>
    </message>
    <message>
        <source>Make &amp;leader</source>
        <translation>Zur &amp;Leitung machen</translation>
    </message>
    <message>
        <source>&amp;Move to</source>
        <translation>&amp;Verschieben zu</translation>
    </message>
    <message>
        <source>&amp;Swap with</source>
        <translation>&amp;Tauschen mit</translation>
    </message>
    <message>
        <source>Any team</source>
        <translation>Beliebiges Team</translation>
    </message>
    <message>
        <source>coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>referee</source>
        <translation>Schiri</translation>
    </message>
    <message>
        <source>note-taker</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>&amp;Role</source>
        <translation>&amp;Rolle</translation>
    </message>
    <message>
        <source>No role</source>
        <translation>Keine Rolle</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Andere…</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>A word to show beside the name:</source>
        <translation>Ein Wort, das neben dem Namen steht:</translation>
    </message>
    <message>
        <source>&amp;Here</source>
        <translation>An&amp;wesend</translation>
    </message>
    <message>
        <source>Here, but &amp;not playing</source>
        <translation>Da, macht aber &amp;nicht mit</translation>
    </message>
    <message>
        <source>A&amp;bsent</source>
        <translation>&amp;Abwesend</translation>
    </message>
    <message>
        <source>Absent from this activity &amp;only</source>
        <translation>Nur bei &amp;dieser Aktivität abwesend</translation>
    </message>
    <message>
        <source>L&amp;eaves after this activity</source>
        <translation>&amp;Geht nach dieser Aktivität</translation>
    </message>
    <message>
        <source>Loc&amp;k in this team</source>
        <translation>In diesem Team fi&amp;xieren</translation>
    </message>
    <message>
        <source>Loc&amp;k in a team</source>
        <translation>In einem Team fi&amp;xieren</translation>
    </message>
</context>
<context>
    <name>fairteams::PlacesGrid</name>
    <message>
        <source>Places</source>
        <translation>Plätze</translation>
    </message>
    <message>
        <source>Topic</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Höchstens</translation>
    </message>
    <message>
        <source>A topic runs with so many people, or not at all.</source>
        <translation>Ein Thema findet mit so vielen Personen statt oder gar nicht.</translation>
    </message>
    <message>
        <source>All topics</source>
        <translation>Alle Themen</translation>
    </message>
    <message>
        <source>%1: at least</source>
        <translation>%1: mindestens</translation>
    </message>
    <message>
        <source>%1: at most</source>
        <translation>%1: höchstens</translation>
    </message>
    <message>
        <source>any</source>
        <translation>beliebig</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
</context>
<context>
    <name>fairteams::Presenter</name>
    <message>
        <source>Present</source>
        <translation>Vorführen</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>What to show above the large timer:</source>
        <translation>Was über dem großen Timer stehen soll:</translation>
    </message>
    <message>
        <source>Change the question</source>
        <translation>Frage ändern</translation>
    </message>
</context>
<context>
    <name>fairteams::PresenterBar</name>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translation>Namen finden</translation>
    </message>
    <message>
        <source>A minute less</source>
        <translation>Eine Minute weniger</translation>
    </message>
    <message>
        <source>Start or pause the countdown</source>
        <translation>Countdown starten oder anhalten</translation>
    </message>
    <message>
        <source>A minute more</source>
        <translation>Eine Minute mehr</translation>
    </message>
    <message>
        <source>Clear the countdown</source>
        <translation>Countdown zurücksetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>First names</source>
        <translation>Vornamen</translation>
    </message>
    <message>
        <source>Large timer</source>
        <translation>Großer Timer</translation>
    </message>
    <message>
        <source>Question…</source>
        <translation>Frage…</translation>
    </message>
    <message>
        <source>Length of the countdown</source>
        <translation>Dauer des Countdowns</translation>
    </message>
    <message>
        <source>Type minutes, or minutes and seconds such as 2:30, and press Enter.</source>
        <translation>Tippen Sie Minuten oder Minuten und Sekunden wie 2:30 und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Reveal</source>
        <translation>Aufdecken</translation>
    </message>
    <message>
        <source>Pick someone</source>
        <translation>Jemanden ziehen</translation>
    </message>
</context>
<context>
    <name>fairteams::PreviewModel</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>To mend after importing</source>
        <translation>Nach dem Import korrigieren</translation>
    </message>
    <message>
        <source>Why it is skipped</source>
        <translation>Warum übersprungen</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>This line has a problem.</source>
        <translation>In dieser Zeile stimmt etwas nicht.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
</context>
<context>
    <name>fairteams::PrintDialog</name>
    <message>
        <source>&amp;Print…</source>
        <translation>&amp;Drucken…</translation>
    </message>
    <message>
        <source>&amp;Save as PDF…</source>
        <translation>Als PDF &amp;speichern…</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Als PDF speichern</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-Dokumente (*.pdf)</translation>
    </message>
    <message>
        <source>This computer has no printer. Save a PDF, and print that where there is one.</source>
        <translation>Dieser Computer hat keinen Drucker. Speichern Sie ein PDF und drucken Sie es dort, wo einer steht.</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Gespeichert als „%1“.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>1 Seite</numerusform>
            <numerusform>%Ln Seiten</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::PrivacyDialog</name>
    <message>
        <source>Privacy</source>
        <translation>Datenschutz</translation>
    </message>
    <message>
        <source>Everything stays on this computer</source>
        <translation>Alles bleibt auf diesem Computer</translation>
    </message>
    <message>
        <source>Fair Teams never uses the network. Nothing about a person is written to disk until you save a class or export teams.</source>
        <translation>Fair Teams nutzt nie das Netzwerk. Nichts über eine Person wird auf die Festplatte geschrieben, bevor Sie eine Klasse speichern oder Teams exportieren.</translation>
    </message>
    <message>
        <source>Saved classes</source>
        <translation>Gespeicherte Klassen</translation>
    </message>
    <message>
        <source>Folder of the saved classes</source>
        <translation>Ordner der gespeicherten Klassen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Place of the settings</source>
        <translation>Speicherort der Einstellungen</translation>
    </message>
    <message>
        <source>What you delete yourself</source>
        <translation>Was Sie selbst löschen</translation>
    </message>
    <message>
        <source>&amp;Delete everything…</source>
        <translation>&amp;Alles löschen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Delete all saved classes, the people in this window, the settings and the recent files? This cannot be undone.</source>
        <translation>Alle gespeicherten Klassen, die Personen in diesem Fenster, die Einstellungen und die Liste zuletzt verwendeter Dateien löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete everything</source>
        <translation>Alles löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The saved classes, settings and recent files are deleted.</source>
        <translation>Die gespeicherten Klassen, die Einstellungen und die Liste zuletzt verwendeter Dateien sind gelöscht.</translation>
    </message>
    <message>
        <source>Everything stays beside the program</source>
        <translation>Alles bleibt neben dem Programm</translation>
    </message>
    <message>
        <source>They are not encrypted, and on a stick anyone who has it can read them. Keep it as safe as a printed class list.</source>
        <translation>Sie sind nicht verschlüsselt, und auf einem Stick kann sie jeder lesen, der ihn hat. Verwahren Sie ihn wie eine gedruckte Klassenliste.</translation>
    </message>
    <message>
        <source>Only your account can read this folder. The files are not encrypted.</source>
        <translation>Nur Ihr Konto kann diesen Ordner lesen. Die Dateien sind nicht verschlüsselt.</translation>
    </message>
    <message>
        <source>The size of the window, your choices, the last folder, and where the classes that you used lately are.</source>
        <translation>Die Fenstergröße, Ihre Einstellungen, der letzte Ordner und wo die zuletzt verwendeten Klassen liegen.</translation>
    </message>
    <message>
        <source>Exports, PDFs, backups and classes that you saved in other folders stay where you put them, and on a stick anyone can read them. Your system may keep its own list of recent files, and its own backups.</source>
        <translation>Exporte, PDFs, Sicherungen und Klassen in anderen Ordnern bleiben, wo Sie sie abgelegt haben; auf einem Stick kann sie jeder lesen. Ihr System führt eventuell eine eigene Liste zuletzt verwendeter Dateien und eigene Sicherungen.</translation>
    </message>
    <message>
        <source>A class holds its people with their ratings, emails and other columns, the rules, the absences, the teams and, if you turn it on, the history. Each has a file and a previous copy.</source>
        <translation>Eine Klasse enthält ihre Personen mit Wertungen, E-Mail-Adressen und weiteren Spalten, die Regeln, die Abwesenheiten, die Teams und, falls eingeschaltet, den Verlauf. Jede hat eine Datei und eine vorige Kopie.</translation>
    </message>
    <message>
        <source>Everything stays in your Windows profile</source>
        <translation>Alles bleibt in Ihrem Windows-Profil</translation>
    </message>
    <message>
        <source>On a school PC</source>
        <translation>An einem Schul-PC</translation>
    </message>
    <message>
        <source>With a roaming profile, Windows copies this folder to the school’s server, where its staff may read it. With a mandatory profile, Windows deletes it when you sign out: use “Back up all”, or the portable Fair Teams on a stick. Ask which you have.</source>
        <translation>Bei einem servergespeicherten Profil kopiert Windows diesen Ordner auf den Server der Schule, wo deren Personal ihn lesen kann. Bei einem verbindlichen Profil löscht Windows ihn beim Abmelden: Nutzen Sie dann „Alles sichern“ oder das portable Fair Teams auf einem Stick. Fragen Sie nach, welches Sie haben.</translation>
    </message>
</context>
<context>
    <name>fairteams::QuestionEditor</name>
    <message>
        <source>Whose question</source>
        <translation>Für wen die Frage gilt</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>Frage</translation>
    </message>
    <message>
        <source>Question for all tables</source>
        <translation>Frage für alle Tische</translation>
    </message>
    <message>
        <source>Question for “%1”</source>
        <translation>Frage für „%1“</translation>
    </message>
    <message>
        <source>Only for %1</source>
        <translation>Nur für %1</translation>
    </message>
    <message>
        <source>Type a question or a task.</source>
        <translation>Tippen Sie eine Frage oder Aufgabe.</translation>
    </message>
    <message>
        <source>Change the question</source>
        <translation>Frage ändern</translation>
    </message>
</context>
<context>
    <name>fairteams::QuickRating</name>
    <message>
        <source>Quick rating</source>
        <translation>Schnell werten</translation>
    </message>
    <message>
        <source>People to rate</source>
        <translation>Zu wertende Personen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Skala</translation>
    </message>
    <message>
        <source>1 to %1</source>
        <translation>1 bis %1</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Press or click a number for each person. Higher is stronger, and the key 0 is 10.</source>
        <translation>Drücken oder klicken Sie für jede Person eine Zahl. Höher ist stärker, und die Taste 0 ist 10.</translation>
    </message>
    <message>
        <source>Rate people</source>
        <translation>Personen werten</translation>
    </message>
</context>
<context>
    <name>fairteams::RatingWordsBox</name>
    <message>
        <source>Ratings in words</source>
        <translation>Wertungen in Worten</translation>
    </message>
    <message>
        <source>No rating</source>
        <translation>Keine Wertung</translation>
    </message>
    <message>
        <source>Give each a number on the scale of the others; for a time, its seconds.</source>
        <translation>Geben Sie jedem eine Zahl auf der Skala der anderen; bei einer Zeit die Sekunden.</translation>
    </message>
</context>
<context>
    <name>fairteams::ReprintNotice</name>
    <message numerus="yes">
        <source>%Ln slip(s) to print again: %1.</source>
        <translation>
            <numerusform>%Ln Laufzettel neu drucken: %1.</numerusform>
            <numerusform>%Ln Laufzettel neu drucken: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s) to print again: %1.</source>
        <translation>
            <numerusform>%Ln Namensschild neu drucken: %1.</numerusform>
            <numerusform>%Ln Namensschilder neu drucken: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Print these…</source>
        <translation>Diese drucken…</translation>
    </message>
    <message>
        <source>Forget what was printed</source>
        <translation>Gedrucktes vergessen</translation>
    </message>
</context>
<context>
    <name>fairteams::RestoreDialog</name>
    <message>
        <source>Bring in a backup</source>
        <translation>Sicherung einlesen</translation>
    </message>
    <message>
        <source>Bring in</source>
        <translation>Einlesen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Tick the classes to take from the backup.</source>
        <translation>Haken Sie die Klassen an, die aus der Sicherung übernommen werden sollen.</translation>
    </message>
    <message numerus="yes">
        <source>It is not on this computer. The backup has %Ln person(s).</source>
        <translation>
            <numerusform>Sie ist nicht auf diesem Computer. Die Sicherung hat %Ln Person.</numerusform>
            <numerusform>Sie ist nicht auf diesem Computer. Die Sicherung hat %Ln Personen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The class here is damaged. The backup has %Ln person(s).</source>
        <translation>
            <numerusform>Die Klasse hier ist beschädigt. Die Sicherung hat %Ln Person.</numerusform>
            <numerusform>Die Klasse hier ist beschädigt. Die Sicherung hat %Ln Personen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The backup is newer.</source>
        <translation>Die Sicherung ist neuer.</translation>
    </message>
    <message>
        <source>The backup is older. The class here would be kept as a copy.</source>
        <translation>Die Sicherung ist älter. Die Klasse hier bliebe als Kopie erhalten.</translation>
    </message>
    <message>
        <source>Both have changed. The class here would be kept as a copy.</source>
        <translation>Beide wurden geändert. Die Klasse hier bliebe als Kopie erhalten.</translation>
    </message>
</context>
<context>
    <name>fairteams::RosterModel</name>
    <message>
        <source>Add people</source>
        <translation>Personen hinzufügen</translation>
    </message>
    <message>
        <source>Paste into the table</source>
        <translation>In die Tabelle einfügen</translation>
    </message>
    <message>
        <source>Edit the table</source>
        <translation>Tabelle bearbeiten</translation>
    </message>
    <message>
        <source>Type or paste names…</source>
        <translation>Namen tippen oder einfügen…</translation>
    </message>
    <message>
        <source>Add a name…</source>
        <translation>Neuer Name…</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>sorted ↑</source>
        <translation>sortiert ↑</translation>
    </message>
    <message>
        <source>sorted ↓</source>
        <translation>sortiert ↓</translation>
    </message>
</context>
<context>
    <name>fairteams::RosterNotes</name>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Read them as ratings</source>
        <translation>Als Wertungen lesen</translation>
    </message>
    <message>
        <source>Edit the list</source>
        <translation>Liste bearbeiten</translation>
    </message>
    <message>
        <source>Give each a line</source>
        <translation>Auf Zeilen verteilen</translation>
    </message>
    <message numerus="yes">
        <source>There are %Ln more to mend.</source>
        <translation>
            <numerusform>Ein weiterer Eintrag ist zu korrigieren.</numerusform>
            <numerusform>%Ln weitere Einträge sind zu korrigieren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Move it to a private note</source>
        <translation>In eine private Notiz verschieben</translation>
    </message>
</context>
<context>
    <name>fairteams::RosterPanel</name>
    <message>
        <source>View of the people</source>
        <translation>Ansicht der Personen</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Find a person</source>
        <translation>Person suchen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Import…</translation>
    </message>
    <message>
        <source>Import people from a file</source>
        <translation>Personen aus einer Datei importieren</translation>
    </message>
    <message>
        <source>Back to the teams</source>
        <translation>Zurück zu den Teams</translation>
    </message>
    <message>
        <source>Clear the example</source>
        <translation>Beispiel entfernen</translation>
    </message>
    <message>
        <source>“Ava: 8” gives a rating, “*Ava” a leader. “#keeper” spreads those who have it.</source>
        <translation>„Ava: 8“ gibt eine Wertung, „*Ava“ die Leitung. „#Tor“ verteilt alle, die es haben.</translation>
    </message>
    <message>
        <source>A–Z</source>
        <translation>A–Z</translation>
    </message>
    <message>
        <source>The register, with nothing but names</source>
        <translation>Die Anwesenheitsliste, nur mit Namen</translation>
    </message>
</context>
<context>
    <name>fairteams::RosterView</name>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Press the space bar to mark the selected people as absent or here, and Alt+Down for the menu of a column.</source>
        <translation>Die Leertaste markiert die gewählten Personen als ab- oder anwesend, Alt+Runter öffnet das Menü einer Spalte.</translation>
    </message>
</context>
<context>
    <name>fairteams::RoundBar</name>
    <message>
        <source>View of the plan</source>
        <translation>Ansicht des Plans</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>By person</source>
        <translation>Pro Person</translation>
    </message>
    <message>
        <source>Who meets</source>
        <translation>Wer mit wem</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>A round that is finished is never drawn again.</source>
        <translation>Eine beendete Runde wird nie neu gelost.</translation>
    </message>
</context>
<context>
    <name>fairteams::RoundClock</name>
    <message>
        <source>Move on</source>
        <translation>Wechsel</translation>
    </message>
</context>
<context>
    <name>fairteams::RoundOfGames</name>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
</context>
<context>
    <name>fairteams::RouteModel</name>
    <message>
        <source>Bench</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>fairteams::RuleBox</name>
    <message>
        <source>Edit the rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
    <message>
        <source>This rule is one of those that cannot all be kept.</source>
        <translation>Diese Regel gehört zu denen, die sich nicht alle zugleich einhalten lassen.</translation>
    </message>
    <message>
        <source>Only in this activity</source>
        <translation>Nur in dieser Aktivität</translation>
    </message>
    <message>
        <source>In every activity</source>
        <translation>In jeder Aktivität</translation>
    </message>
    <message>
        <source>Click a person first, and then their teams.</source>
        <translation>Klicken Sie zuerst auf eine Person und dann auf ihre Teams.</translation>
    </message>
</context>
<context>
    <name>fairteams::RuleEditor</name>
    <message>
        <source>Make more important</source>
        <translation>Wichtiger machen</translation>
    </message>
    <message>
        <source>Where two rules pull different ways, the one further left wins.</source>
        <translation>Wo zwei Regeln Verschiedenes wollen, gewinnt die weiter links.</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Remove this rule</source>
        <translation>Diese Regel entfernen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
</context>
<context>
    <name>fairteams::RulesPanel</name>
    <message numerus="yes">
        <source>%1 are no longer on the list. Their rules sleep until they return.</source>
        <translation>
            <numerusform>%1 steht nicht mehr auf der Liste. Die Regeln dieser Person ruhen, bis sie zurück ist.</numerusform>
            <numerusform>%1 stehen nicht mehr auf der Liste. Ihre Regeln ruhen, bis sie zurück sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
    <message>
        <source>In every activity</source>
        <translation>In jeder Aktivität</translation>
    </message>
    <message>
        <source>%1, only in this activity</source>
        <translation>%1, nur in dieser Aktivität</translation>
    </message>
    <message>
        <source>Only in this activity</source>
        <translation>Nur in dieser Aktivität</translation>
    </message>
    <message>
        <source>Only in “%1”</source>
        <translation>Nur in „%1“</translation>
    </message>
    <message>
        <source>Another group</source>
        <translation>Weitere Gruppe</translation>
    </message>
    <message>
        <source>If possible</source>
        <translation>Wenn möglich</translation>
    </message>
    <message>
        <source>Pick a team</source>
        <translation>Ein Team wählen</translation>
    </message>
    <message>
        <source>The line with the cursor gives way to the sizes and to the other lines.</source>
        <translation>Die Zeile mit der Schreibmarke weicht den Teamgrößen und den anderen Zeilen.</translation>
    </message>
    <message>
        <source>“%1” is no team. Type a team’s name, colour or number.</source>
        <translation>„%1“ ist kein Team. Tippen Sie den Namen, die Farbe oder die Nummer eines Teams.</translation>
    </message>
</context>
<context>
    <name>fairteams::SettingsSentence</name>
    <message>
        <source>Number of teams</source>
        <translation>Anzahl der Teams</translation>
    </message>
    <message>
        <source>People per team</source>
        <translation>Personen pro Team</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Aufteilen nach</translation>
    </message>
    <message>
        <source>teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>per team</source>
        <translation>pro Team</translation>
    </message>
    <message>
        <source>own sizes</source>
        <translation>eigene Größen</translation>
    </message>
    <message>
        <source>Team sizes</source>
        <translation>Teamgrößen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>The most that each team can take</source>
        <translation>Wie viele jedes Team höchstens fasst</translation>
    </message>
    <message>
        <source>capacities</source>
        <translation>Höchstzahlen</translation>
    </message>
    <message>
        <source>by choice</source>
        <translation>nach Wahl</translation>
    </message>
    <message>
        <source>one for each</source>
        <translation>eins pro Wert</translation>
    </message>
    <message>
        <source>Upper limits, as for rooms or cars. Teams are as even as they allow.</source>
        <translation>Obergrenzen, etwa für Räume oder Autos. Die Teams werden so gleich groß, wie sie es erlauben.</translation>
    </message>
    <message>
        <source>One team for each value of the column that is kept the same. If it is shown to everyone, its values name the teams.</source>
        <translation>Ein Team für jeden Wert der Spalte, die gleich bleiben soll. Wird sie allen gezeigt, benennen ihre Werte die Teams.</translation>
    </message>
    <message>
        <source>Team names, colours and the fine points of balance</source>
        <translation>Teamnamen, Farben und die Feinheiten des Ausgleichs</translation>
    </message>
</context>
<context>
    <name>fairteams::Sharing</name>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>The teams are copied, with their ratings.</source>
        <translation>Die Teams sind kopiert, mit Wertungen.</translation>
    </message>
    <message>
        <source>The picture is copied. Paste it onto a slide.</source>
        <translation>Das Bild ist kopiert. Fügen Sie es in eine Folie ein.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>PDF-Dokumente</translation>
    </message>
    <message>
        <source>Excel workbooks</source>
        <translation>Excel-Arbeitsmappen</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>CSV-Dateien</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Gespeichert als %1.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Replace %1?</source>
        <translation>%1 ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>The timer keeps running.</source>
        <translation>Der Timer läuft weiter.</translation>
    </message>
    <message>
        <source>Stop the timer</source>
        <translation>Timer anhalten</translation>
    </message>
    <message>
        <source>Time is up.</source>
        <translation>Die Zeit ist um.</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>It is for you only, since it holds %1.</source>
        <translation>Die Datei ist nur für Sie, denn sie enthält %1.</translation>
    </message>
    <message>
        <source>“Hide ratings” is on, since everyone could see this screen.</source>
        <translation>„Wertung verbergen“ ist an, weil alle diesen Bildschirm sehen könnten.</translation>
    </message>
    <message>
        <source>The teams are copied. Paste them into a chat, a document or a spreadsheet.</source>
        <translation>Die Teams sind kopiert. Fügen Sie sie in einen Chat, ein Dokument oder eine Tabelle ein.</translation>
    </message>
</context>
<context>
    <name>fairteams::SheetForm</name>
    <message>
        <source>Include &amp;ratings</source>
        <translation>Mit &amp;Wertungen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Reihenfolge</translation>
    </message>
    <message>
        <source>A box to tick at the door</source>
        <translation>Kästchen zum Abhaken am Eingang</translation>
    </message>
    <message>
        <source>For</source>
        <translation>Für</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Sheet of labels</source>
        <translation>Etikettenbogen</translation>
    </message>
    <message>
        <source>Start at label</source>
        <translation>Ab Etikett</translation>
    </message>
    <message>
        <source>Below the name</source>
        <translation>Unter dem Namen</translation>
    </message>
    <message>
        <source>To print a column here, tick “Show to everyone” in its menu in the table.</source>
        <translation>Um hier eine Spalte zu drucken, wählen Sie in ihrem Menü in der Tabelle „Allen zeigen“.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Columns to print</source>
        <translation>Spalten zum Drucken</translation>
    </message>
    <message>
        <source>As the names are written</source>
        <translation>Wie geschrieben</translation>
    </message>
    <message>
        <source>By surname</source>
        <translation>Nach Nachname</translation>
    </message>
    <message>
        <source>Small</source>
        <translation>Klein</translation>
    </message>
    <message>
        <source>Large</source>
        <translation>Groß</translation>
    </message>
    <message>
        <source>Labels count from left to right, row by row.</source>
        <translation>Die Etiketten zählen von links nach rechts, Reihe für Reihe.</translation>
    </message>
    <message>
        <source>A line of instructions</source>
        <translation>Eine Zeile mit Hinweisen</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Only the open activity</source>
        <translation>Nur die offene Aktivität</translation>
    </message>
    <message>
        <source>With their teams</source>
        <translation>Mit den Teams</translation>
    </message>
    <message>
        <source>Team totals and averages</source>
        <translation>Summen und Schnitte der Teams</translation>
    </message>
</context>
<context>
    <name>fairteams::SheetPicker</name>
    <message>
        <source>What to print</source>
        <translation>Was gedruckt wird</translation>
    </message>
    <message>
        <source>For staff only</source>
        <translation>Nur für das Kollegium</translation>
    </message>
    <message>
        <source>Turn off “Hide ratings” to print this.</source>
        <translation>Schalten Sie „Wertung verbergen“ aus, um dies zu drucken.</translation>
    </message>
</context>
<context>
    <name>fairteams::SheetPreview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
</context>
<context>
    <name>fairteams::SizeLine</name>
    <message>
        <source>Sizes are left to chance.</source>
        <translation>Die Größen bestimmt der Zufall.</translation>
    </message>
    <message>
        <source>Sizes %1, and %2 on the bench</source>
        <translation>Größen %1 und %2 auf der Bank</translation>
    </message>
    <message>
        <source>Sizes %1</source>
        <translation>Größen %1</translation>
    </message>
    <message>
        <source>Those left over</source>
        <translation>Übrige Personen</translation>
    </message>
    <message>
        <source>Leftovers: make the sizes even</source>
        <translation>Übrige: Größen ausgleichen</translation>
    </message>
    <message>
        <source>Leftovers: a smaller last team</source>
        <translation>Übrige: kleineres letztes Team</translation>
    </message>
    <message>
        <source>Leftovers: join the other teams</source>
        <translation>Übrige: in die anderen Teams</translation>
    </message>
    <message>
        <source>Leftovers: sit out on the bench</source>
        <translation>Übrige: auf die Bank</translation>
    </message>
    <message>
        <source>With totals, a smaller team gets stronger people to make up for the one it lacks. With averages, it does not.</source>
        <translation>Bei Summen bekommt ein kleineres Team stärkere Leute als Ausgleich für die fehlende Person. Beim Schnitt nicht.</translation>
    </message>
    <message>
        <source>Leaders stay</source>
        <translation>Leitung bleibt</translation>
    </message>
    <message>
        <source>Each leader hosts one table through all rounds, while the others move. A * before a name marks a leader.</source>
        <translation>Jede Leitung betreut in allen Runden denselben Tisch, die anderen wechseln. Ein * vor dem Namen kennzeichnet eine Leitung.</translation>
    </message>
    <message>
        <source>Stations</source>
        <translation>Stationen</translation>
    </message>
    <message>
        <source>Nobody returns to a table before they have been to all of them.</source>
        <translation>Niemand kehrt an einen Tisch zurück, ohne an allen gewesen zu sein.</translation>
    </message>
    <message>
        <source>The choices and the places decide the sizes.</source>
        <translation>Die Wahlen und die Plätze bestimmen die Größen.</translation>
    </message>
    <message>
        <source>The sizes differ from round to round.</source>
        <translation>Die Größen sind von Runde zu Runde verschieden.</translation>
    </message>
    <message>
        <source>Compare teams by</source>
        <translation>Vergleich nach</translation>
    </message>
    <message>
        <source>Compare totals</source>
        <translation>Summen vergleichen</translation>
    </message>
    <message>
        <source>Compare averages</source>
        <translation>Schnitt vergleichen</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>With several rounds, everyone meets as many new people as possible.</source>
        <translation>Bei mehreren Runden treffen alle möglichst viele neue Personen.</translation>
    </message>
    <message>
        <source>rounds</source>
        <translation>Runden</translation>
    </message>
</context>
<context>
    <name>fairteams::StandingModel</name>
    <message>
        <source>Rank</source>
        <translation>Rang</translation>
    </message>
</context>
<context>
    <name>fairteams::TablePage</name>
    <message>
        <source>Add a column…</source>
        <translation>Neue Spalte…</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>Keep apart</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Remove the selected people from the list</source>
        <translation>Die ausgewählten Personen von der Liste entfernen</translation>
    </message>
    <message>
        <source>Add a person</source>
        <translation>Person hinzufügen</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Name of the column, such as Gender or Department:</source>
        <translation>Name der Spalte, z. B. Geschlecht oder Abteilung:</translation>
    </message>
    <message>
        <source>Add a column</source>
        <translation>Spalte hinzufügen</translation>
    </message>
    <message>
        <source>Remove people</source>
        <translation>Personen entfernen</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
    <message>
        <source>The rules now say: %1.</source>
        <translation>Jetzt gilt die Regel: %1.</translation>
    </message>
    <message>
        <source>Hidden columns</source>
        <translation>Ausgeblendete Spalten</translation>
    </message>
    <message>
        <source>Click a heading to use its column. Right-click a person for their menu.</source>
        <translation>Ein Klick auf einen Spaltenkopf zeigt, was die Spalte kann. Ein Rechtsklick öffnet das Menü einer Person.</translation>
    </message>
    <message>
        <source>Sort &amp;ascending</source>
        <translation>Au&amp;fsteigend sortieren</translation>
    </message>
    <message>
        <source>Sort de&amp;scending</source>
        <translation>Ab&amp;steigend sortieren</translation>
    </message>
    <message>
        <source>Back to the &amp;order of the list</source>
        <translation>Zurück zur &amp;Reihenfolge der Liste</translation>
    </message>
    <message>
        <source>Show “%1”</source>
        <translation>„%1“ zeigen</translation>
    </message>
    <message>
        <source>Show “%1” (empty)</source>
        <translation>„%1“ zeigen (leer)</translation>
    </message>
    <message>
        <source>Show a column</source>
        <translation>Spalte zeigen</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ausschneiden</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>fairteams::TeamCard</name>
    <message>
        <source>Place the rest</source>
        <translation>Übrige verteilen</translation>
    </message>
    <message>
        <source>Seats those who wait as fairly as possible. Nobody else moves.</source>
        <translation>Verteilt die Wartenden so fair wie möglich. Sonst wechselt niemand.</translation>
    </message>
    <message>
        <source>Drag people here</source>
        <translation>Personen hierher ziehen</translation>
    </message>
</context>
<context>
    <name>fairteams::TeamMenu</name>
    <message>
        <source>&amp;Hand over to another host</source>
        <translation>Tisch an jemand anderen über&amp;geben</translation>
    </message>
    <message>
        <source>&amp;Hand over to another leader</source>
        <translation>Leitung über&amp;geben</translation>
    </message>
    <message>
        <source>Change the leaders</source>
        <translation>Leitung ändern</translation>
    </message>
    <message>
        <source>Move &amp;left</source>
        <translation>Nach &amp;links</translation>
    </message>
    <message>
        <source>Move ri&amp;ght</source>
        <translation>Nach &amp;rechts</translation>
    </message>
    <message>
        <source>Re&amp;move this team</source>
        <translation>Dieses Team &amp;entfernen</translation>
    </message>
    <message>
        <source>&amp;Even out the sizes</source>
        <translation>Größen &amp;ausgleichen</translation>
    </message>
    <message>
        <source>&amp;Colours</source>
        <translation>&amp;Farben</translation>
    </message>
    <message>
        <source>Name the teams</source>
        <translation>Teams benennen</translation>
    </message>
    <message>
        <source>Their names, with commas between them:</source>
        <translation>Ihre Namen, durch Kommas getrennt:</translation>
    </message>
    <message>
        <source>&amp;Name the teams…</source>
        <translation>Teams &amp;benennen…</translation>
    </message>
    <message>
        <source>Loc&amp;k all teams</source>
        <translation>Alle Teams fi&amp;xieren</translation>
    </message>
</context>
<context>
    <name>fairteams::TeamsPanel</name>
    <message>
        <source>Suggest a swap</source>
        <translation>Tauschvorschlag</translation>
    </message>
    <message>
        <source>Everyone’s team in each round</source>
        <translation>Das Team jeder Person in jeder Runde</translation>
    </message>
    <message>
        <source>There is a note for you. To read it, turn off “Hide ratings” when nobody is watching.</source>
        <translation>Es gibt einen Hinweis für Sie. Schalten Sie zum Lesen „Wertung verbergen“ aus, wenn niemand zusieht.</translation>
    </message>
    <message>
        <source>The strongest team is compared with the weakest.</source>
        <translation>Das stärkste Team wird mit dem schwächsten verglichen.</translation>
    </message>
    <message>
        <source>Update teams</source>
        <translation>Teams anpassen</translation>
    </message>
    <message>
        <source>Whole day: %1</source>
        <translation>Ganzer Tag: %1</translation>
    </message>
</context>
<context>
    <name>fairteams::Tr</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 und %2 weitere</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>“%1” is not a rating. Type a number, such as 8 or 7.5.</source>
        <translation>„%1“ ist keine Wertung. Geben Sie eine Zahl ein, z. B. 8 oder 7,5.</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Type one of those.</source>
        <translation>„%1“ kann %2 oder %3 bedeuten. Geben Sie eines von beiden ein.</translation>
    </message>
    <message>
        <source>This name is longer than the limit of 200 characters. Shorten it.</source>
        <translation>Dieser Name überschreitet die Grenze von 200 Zeichen. Kürzen Sie ihn.</translation>
    </message>
    <message>
        <source>keep %1 together</source>
        <translation>%1 zusammen lassen</translation>
    </message>
    <message>
        <source>keep %1 apart</source>
        <translation>%1 trennen</translation>
    </message>
    <message>
        <source>lock %1 in team %2</source>
        <translation>%1 in Team %2 fixieren</translation>
    </message>
    <message>
        <source>Sharks,Wolves,Eagles,Tigers,Pandas,Foxes,Otters,Bears,Falcons,Dolphins,Lions,Owls</source>
        <extracomment>Team names, separated by commas.</extracomment>
        <translation>Haie,Wölfe,Adler,Tiger,Pandas,Füchse,Otter,Bären,Falken,Delfine,Löwen,Eulen</translation>
    </message>
    <message>
        <source>Comets,Rockets,Meteors,Stars,Planets,Moons,Galaxies,Satellites,Pulsars,Suns,Asteroids,Quasars</source>
        <extracomment>Team names, separated by commas.</extracomment>
        <translation>Kometen,Raketen,Meteore,Sterne,Planeten,Monde,Galaxien,Satelliten,Pulsare,Sonnen,Asteroiden,Quasare</translation>
    </message>
    <message>
        <source>Oak,River,Summit,Meadow,Glacier,Canyon,Forest,Island,Volcano,Lagoon,Dune,Reef</source>
        <extracomment>Team names, separated by commas.</extracomment>
        <translation>Eiche,Fluss,Gipfel,Wiese,Gletscher,Schlucht,Wald,Insel,Vulkan,Lagune,Düne,Riff</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lila</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Teal</source>
        <translation>Türkis</translation>
    </message>
    <message>
        <source>Brown</source>
        <translation>Braun</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
    <message>
        <source>Team %1</source>
        <translation>Team %1</translation>
    </message>
    <message>
        <source>The list is up to date: %1 new, %2 gone, %3 still there.</source>
        <translation>Die Liste ist aktuell: %1 neu, %2 entfernt, %3 weiter dabei.</translation>
    </message>
    <message>
        <source>Everyone was on the list already.</source>
        <translation>Alle standen schon auf der Liste.</translation>
    </message>
    <message>
        <source>Their teams came along.</source>
        <translation>Die Teams wurden mit übernommen.</translation>
    </message>
    <message>
        <source>Western European (Windows)</source>
        <translation>Westeuropäisch (Windows)</translation>
    </message>
    <message>
        <source>Western European (Mac)</source>
        <translation>Westeuropäisch (Mac)</translation>
    </message>
    <message>
        <source>Central European (Windows)</source>
        <translation>Mitteleuropäisch (Windows)</translation>
    </message>
    <message>
        <source>Baltic (Windows)</source>
        <translation>Baltisch (Windows)</translation>
    </message>
    <message>
        <source>Turkish (Windows)</source>
        <translation>Türkisch (Windows)</translation>
    </message>
    <message>
        <source>Greek (Windows)</source>
        <translation>Griechisch (Windows)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows)</source>
        <translation>Kyrillisch (Windows)</translation>
    </message>
    <message>
        <source>Arabic (Windows)</source>
        <translation>Arabisch (Windows)</translation>
    </message>
    <message>
        <source>Hebrew (Windows)</source>
        <translation>Hebräisch (Windows)</translation>
    </message>
    <message>
        <source>Chinese, simplified</source>
        <translation>Chinesisch, vereinfacht</translation>
    </message>
    <message>
        <source>Chinese, traditional</source>
        <translation>Chinesisch, traditionell</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>Japanisch</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>Koreanisch</translation>
    </message>
    <message>
        <source>Western European (ISO)</source>
        <translation>Westeuropäisch (ISO)</translation>
    </message>
    <message>
        <source>Unicode (UTF-16)</source>
        <translation>Unicode (UTF-16)</translation>
    </message>
    <message>
        <source>As Excel saves it on this computer</source>
        <translation>Wie Excel auf diesem Computer speichert</translation>
    </message>
    <message>
        <source>The encoding “%1” is not known here. Try “%2”.</source>
        <translation>Die Kodierung „%1“ ist hier nicht bekannt. Versuchen Sie „%2“.</translation>
    </message>
    <message>
        <source>This is a binary file, not a list of people. Open a text file, a CSV file, or an .xlsx or .ods workbook.</source>
        <translation>Dies ist eine Binärdatei, keine Personenliste. Öffnen Sie eine Textdatei, eine CSV-Datei oder eine Arbeitsmappe (.xlsx oder .ods).</translation>
    </message>
    <message>
        <source>Some of this text is damaged. Save the file again.</source>
        <translation>Ein Teil dieses Textes ist beschädigt. Speichern Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>This text is not in the encoding %1. Choose the encoding that it was saved in.</source>
        <translation>Dieser Text hat nicht die Kodierung %1. Wählen Sie die Kodierung, in der er gespeichert wurde.</translation>
    </message>
    <message>
        <source>This file cannot be read (%1). Close it in other programs, and check that you may open it.</source>
        <translation>Diese Datei lässt sich nicht lesen (%1). Schließen Sie sie in anderen Programmen und prüfen Sie, ob Sie sie öffnen dürfen.</translation>
    </message>
    <message>
        <source>This is a plain list, so the choice of a sheet is ignored.</source>
        <translation>Dies ist eine einfache Liste, daher wird die Wahl des Blatts ignoriert.</translation>
    </message>
    <message>
        <source>No sheet “%1” has anything in it. Choose from %2.</source>
        <translation>Es gibt kein Blatt „%1“ mit Inhalt. Zur Wahl: %2.</translation>
    </message>
    <message>
        <source>This is a folder. Choose a file inside it.</source>
        <translation>Dies ist ein Ordner. Wählen Sie eine Datei darin.</translation>
    </message>
    <message>
        <source>There is no such file. Check its name and folder.</source>
        <translation>Diese Datei gibt es nicht. Prüfen Sie Namen und Ordner.</translation>
    </message>
    <message>
        <source>Of the sheets %1, only “%2” is read.</source>
        <translation>Von den Blättern %1 wird nur „%2“ gelesen.</translation>
    </message>
    <message>
        <source>The rating column holds mostly text. Choose another column, or none.</source>
        <translation>Die Wertungsspalte enthält überwiegend Text. Wählen Sie eine andere Spalte oder keine.</translation>
    </message>
    <message>
        <source>No row is read as a person. Check the header row and the column of names.</source>
        <translation>Keine Zeile wird als Person gelesen. Prüfen Sie die Kopfzeile und die Namensspalte.</translation>
    </message>
    <message>
        <source>That is more than the limit of 50 rounds. Remove the later ones.</source>
        <translation>Das überschreitet die Grenze von 50 Runden. Entfernen Sie die späteren.</translation>
    </message>
    <message>
        <source>That is more than the limit of 1,000 teams. Remove the Team column.</source>
        <translation>Das überschreitet die Grenze von 1.000 Teams. Entfernen Sie die Spalte „Team“.</translation>
    </message>
    <message>
        <source>“%1” could mean %2 or %3. Write one of those.</source>
        <translation>„%1“ kann %2 oder %3 bedeuten. Schreiben Sie eines von beiden.</translation>
    </message>
    <message>
        <source>“%1” is not one name and a team from 1 to 1,000. Type it like this: Ava=2</source>
        <translation>„%1“ ist kein einzelner Name mit einem Team von 1 bis 1000. Schreiben Sie es so: Anna=2</translation>
    </message>
    <message>
        <source>“%1” names fewer than two people. Put commas between the names.</source>
        <translation>„%1“ nennt weniger als zwei Personen. Setzen Sie Kommas zwischen die Namen.</translation>
    </message>
    <message>
        <source>“%1” is not on the list. Check the spelling, or add them to the list.</source>
        <translation>„%1“ steht nicht auf der Liste. Prüfen Sie die Schreibweise oder fügen Sie die Person hinzu.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>“%1” is not on the list. Did you mean %2?</source>
        <translation>„%1“ steht nicht auf der Liste. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>“%1” fits more than one person. Did you mean %2?</source>
        <translation>„%1“ passt auf mehrere Personen. Meinten Sie %2?</translation>
    </message>
    <message>
        <source>Rows %1 to %2 are skipped. They stand above the header.</source>
        <translation>Die Zeilen %1 bis %2 werden übersprungen. Sie stehen über der Kopfzeile.</translation>
    </message>
    <message>
        <source>Rows %1 to %2 are skipped. They belong to another table.</source>
        <translation>Die Zeilen %1 bis %2 werden übersprungen. Sie gehören zu einer anderen Tabelle.</translation>
    </message>
    <message>
        <source>It stands above the header.</source>
        <translation>Die Zeile steht über der Kopfzeile.</translation>
    </message>
    <message>
        <source>It is the header.</source>
        <translation>Das ist die Kopfzeile.</translation>
    </message>
    <message>
        <source>It looks like a title.</source>
        <translation>Das sieht nach einer Überschrift aus.</translation>
    </message>
    <message>
        <source>It repeats the header.</source>
        <translation>Die Zeile wiederholt die Kopfzeile.</translation>
    </message>
    <message>
        <source>It belongs to another table.</source>
        <translation>Die Zeile gehört zu einer anderen Tabelle.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>Der Name fehlt.</translation>
    </message>
    <message>
        <source>It looks like a total.</source>
        <translation>Das sieht nach einer Summe aus.</translation>
    </message>
    <message>
        <source>It is a placeholder.</source>
        <translation>Das ist ein Platzhalter.</translation>
    </message>
    <message>
        <source>The sign-up was cancelled.</source>
        <translation>Die Anmeldung wurde storniert.</translation>
    </message>
    <message>
        <source>You left it out.</source>
        <translation>Sie haben die Zeile abgewählt.</translation>
    </message>
    <message>
        <source>This row has more cells than the header. Put a name or number that holds a comma in quotes.</source>
        <translation>Diese Zeile hat mehr Zellen als die Kopfzeile. Setzen Sie Namen oder Zahlen, die ein Komma enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Row %1 is skipped. %2</source>
        <translation>Zeile %1 wird übersprungen. %2</translation>
    </message>
    <message>
        <source>Row %1, “%2”, is skipped. %3</source>
        <translation>Zeile %1, „%2“, wird übersprungen. %3</translation>
    </message>
    <message>
        <source>This kind of document cannot be opened. Copy the names in it and paste them, or save it as .xlsx, .ods or CSV.</source>
        <translation>Diese Art von Dokument lässt sich nicht öffnen. Kopieren Sie die Namen daraus und fügen Sie sie ein, oder speichern Sie es als .xlsx, .ods oder CSV.</translation>
    </message>
    <message>
        <source>This is an old Office file, such as an .xls workbook. Save it as .xlsx or CSV, or copy its cells and paste them.</source>
        <translation>Dies ist eine alte Office-Datei, etwa eine .xls-Arbeitsmappe. Speichern Sie sie als .xlsx oder CSV, oder kopieren Sie die Zellen und fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>There are no people in it. Put one person on each line or row.</source>
        <translation>Darin stehen keine Personen. Schreiben Sie eine Person in jede Zeile.</translation>
    </message>
    <message>
        <source>This is larger than the limit of 20 MB. Copy just the people into a new file.</source>
        <translation>Das überschreitet die Grenze von 20 MB. Kopieren Sie nur die Personen in eine neue Datei.</translation>
    </message>
    <message>
        <source>A PDF cannot be opened. Select the names in it, copy them and paste them.</source>
        <translation>PDF-Dateien lassen sich nicht öffnen. Markieren Sie die Namen darin, kopieren Sie sie und fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Spalte %1</translation>
    </message>
    <message>
        <source>There is no column “%1”. The columns are %2.</source>
        <translation>Es gibt keine Spalte „%1“. Vorhanden: %2.</translation>
    </message>
    <message>
        <source>“%1” fits several columns: %2. Name one of them in full.</source>
        <translation>„%1“ passt auf mehrere Spalten: %2. Geben Sie eine davon vollständig an.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>The names are read from %1.</source>
        <translation>Die Namen werden aus %1 gelesen.</translation>
    </message>
    <message>
        <source>Row %1 is read as the header.</source>
        <translation>Zeile %1 wird als Kopfzeile gelesen.</translation>
    </message>
    <message>
        <source>No leaders are read from “%1”. Mark leaders there with yes or x.</source>
        <translation>Aus „%1“ werden keine Leitungen gelesen. Kennzeichnen Sie Leitungen dort mit „ja“ oder „x“.</translation>
    </message>
    <message>
        <source>No ratings are read. If %1 holds them, choose it as the rating column.</source>
        <translation>Es werden keine Wertungen gelesen. Wenn sie in %1 stehen, wählen Sie dies als Wertungsspalte.</translation>
    </message>
    <message>
        <source>No ratings are read. To use some, choose the rating column among %1.</source>
        <translation>Es werden keine Wertungen gelesen. Um welche zu verwenden, wählen Sie die Wertungsspalte aus %1.</translation>
    </message>
    <message>
        <source>People marked %1 have no rating.</source>
        <translation>Personen mit dem Eintrag %1 haben keine Wertung.</translation>
    </message>
    <message>
        <source>No column of names was found. Head it “Name”, or choose the name column.</source>
        <translation>Es wurde keine Namensspalte gefunden. Geben Sie ihr die Überschrift „Name“ oder wählen Sie die Spalte aus.</translation>
    </message>
    <message>
        <source>In the column “%1”: %2</source>
        <translation>In der Spalte „%1“: %2</translation>
    </message>
    <message>
        <source>Line %1 is read as a person called “%2”, without a rating. Mend it if that is wrong.</source>
        <translation>Zeile %1 wird als Person namens „%2“ ohne Wertung gelesen. Korrigieren Sie die Zeile, falls das nicht stimmt.</translation>
    </message>
    <message>
        <source>Line %1 is read as one person. If it names several, give each a line.</source>
        <translation>Zeile %1 wird als eine Person gelesen. Sind es mehrere, geben Sie jeder eine eigene Zeile.</translation>
    </message>
    <message numerus="yes">
        <source>%1 are on the list more than once. Each counts as a person.</source>
        <translation>
            <numerusform>%1 steht mehrmals auf der Liste. Jeder Eintrag zählt als eine Person.</numerusform>
            <numerusform>%1 stehen mehrmals auf der Liste. Jeder Eintrag zählt als eine Person.</numerusform>
        </translation>
    </message>
    <message>
        <source>Most names end in a number, as “%1” does. The numbers are not read as ratings.</source>
        <translation>Die meisten Namen enden auf eine Zahl, etwa „%1“. Die Zahlen werden nicht als Wertungen gelesen.</translation>
    </message>
    <message>
        <source>That is more than the limit of 10,000 people. Split the list into smaller ones.</source>
        <translation>Das überschreitet die Grenze von 10.000 Personen. Teilen Sie die Liste in kleinere auf.</translation>
    </message>
    <message>
        <source>This workbook unpacks to more than the limit of 100 MB. Copy just the people into a new file.</source>
        <translation>Diese Arbeitsmappe überschreitet entpackt die Grenze von 100 MB. Kopieren Sie nur die Personen in eine neue Datei.</translation>
    </message>
    <message>
        <source>This workbook is damaged or incomplete. Download or save it again, or copy its cells and paste them.</source>
        <translation>Diese Arbeitsmappe ist beschädigt oder unvollständig. Laden Sie sie erneut herunter, speichern Sie sie neu oder kopieren Sie die Zellen und fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>This workbook is protected by a password. Save a copy without the password, or copy its cells and paste them.</source>
        <translation>Diese Arbeitsmappe ist durch ein Passwort geschützt. Speichern Sie eine Kopie ohne Passwort, oder kopieren Sie die Zellen und fügen Sie sie ein.</translation>
    </message>
    <message>
        <source>There must be at least one round.</source>
        <translation>Es muss mindestens eine Runde geben.</translation>
    </message>
    <message>
        <source>The search was stopped. This is the best plan found so far.</source>
        <translation>Die Suche wurde gestoppt. Dies ist der beste bisher gefundene Plan.</translation>
    </message>
    <message>
        <source>Nobody meets twice, except those kept together.</source>
        <translation>Niemand trifft sich zweimal, außer denen, die zusammenbleiben sollen.</translation>
    </message>
    <message>
        <source>Nobody meets twice, counting earlier teams.</source>
        <translation>Niemand trifft sich zweimal, frühere Teams mitgezählt.</translation>
    </message>
    <message>
        <source>Nobody meets twice.</source>
        <translation>Niemand trifft sich zweimal.</translation>
    </message>
    <message>
        <source>%1 and %2 meet twice.</source>
        <translation>%1 und %2 treffen sich zweimal.</translation>
    </message>
    <message>
        <source>%1 and %2 meet %3 times.</source>
        <translation>%1 und %2 treffen sich %3-mal.</translation>
    </message>
    <message>
        <source>That is more than the limit of 10,000 rules. Remove some, or join them into groups.</source>
        <translation>Das überschreitet die Grenze von 10.000 Regeln. Entfernen Sie einige oder fassen Sie sie zu Gruppen zusammen.</translation>
    </message>
    <message>
        <source>%1 is locked in team %2, but there is no such team now. Unlock them, or make more teams.</source>
        <translation>%1 ist in Team %2 fixiert, doch dieses Team gibt es jetzt nicht. Lösen Sie die Fixierung oder bilden Sie mehr Teams.</translation>
    </message>
    <message>
        <source>This rule cannot be kept with %1 teams: %2. Change it, or change the number of teams.</source>
        <translation>Diese Regel lässt sich bei der Teamanzahl %1 nicht einhalten: %2. Ändern Sie die Regel oder die Anzahl der Teams.</translation>
    </message>
    <message>
        <source>These rules cannot all be kept with %1 teams: %2. Change one of them, or change the number of teams.</source>
        <translation>Diese Regeln lassen sich bei der Teamanzahl %1 nicht alle einhalten: %2. Ändern Sie eine davon oder die Anzahl der Teams.</translation>
    </message>
    <message>
        <source>Sizes are uneven (%1 instead of %2) because of the rules: %3.</source>
        <translation>Die Größen sind wegen der Regeln ungleich (%1 statt %2): %3.</translation>
    </message>
    <message>
        <source>Team sizes differ by one: %1.</source>
        <translation>Die Teamgrößen unterscheiden sich um eins: %1.</translation>
    </message>
    <message>
        <source>It is undecided whether these rules can all be kept: the search ended without an answer. Remove some rules, or allow more teams.</source>
        <translation>Ob sich diese Regeln alle einhalten lassen, ist offen: Die Suche endete ohne Antwort. Entfernen Sie einige Regeln oder lassen Sie mehr Teams zu.</translation>
    </message>
    <message>
        <source>This is the only best split, so shuffling gives the same teams.</source>
        <translation>Dies ist die einzige beste Aufteilung, daher ergibt neues Mischen dieselben Teams.</translation>
    </message>
    <message>
        <source>No other split this good was found.</source>
        <translation>Es wurde keine andere ebenso gute Aufteilung gefunden.</translation>
    </message>
    <message>
        <source>The search was stopped. These are the best teams found so far.</source>
        <translation>Die Suche wurde gestoppt. Dies sind die besten bisher gefundenen Teams.</translation>
    </message>
    <message>
        <source>There must be at least one team.</source>
        <translation>Es muss mindestens ein Team geben.</translation>
    </message>
    <message>
        <source>%1 people cannot fill %2 teams. Choose fewer teams, or add people.</source>
        <translation>%1 Personen reichen nicht für %2 Teams. Wählen Sie weniger Teams oder fügen Sie Personen hinzu.</translation>
    </message>
    <message>
        <source>A team must have at least one person.</source>
        <translation>Ein Team braucht mindestens eine Person.</translation>
    </message>
    <message>
        <source>%1 people cannot fill a team of %2. Choose a smaller size.</source>
        <translation>%1 Personen reichen nicht für ein Team der Größe %2. Wählen Sie eine kleinere Größe.</translation>
    </message>
    <message>
        <source>Type the team sizes as whole numbers above 0, such as 5, 3, 2.</source>
        <translation>Geben Sie die Teamgrößen als ganze Zahlen über 0 ein, z. B. 5, 3, 2.</translation>
    </message>
    <message>
        <source>The sizes add up to %1, but %2 people are here. Change a size.</source>
        <translation>Die Größen ergeben zusammen %1, aber %2 Personen sind da. Ändern Sie eine Größe.</translation>
    </message>
    <message>
        <source>That is more than the limit of 1,000 teams. Choose fewer or larger teams.</source>
        <translation>Das überschreitet die Grenze von 1.000 Teams. Wählen Sie weniger oder größere Teams.</translation>
    </message>
    <message>
        <source>Teams need at least 2 people. Add names, one on each line.</source>
        <translation>Für Teams braucht es mindestens 2 Personen. Geben Sie Namen ein, einen pro Zeile.</translation>
    </message>
    <message>
        <source>another program is saving it</source>
        <translation>ein anderes Programm speichert die Datei gerade</translation>
    </message>
    <message>
        <source>its folder is missing, full or read-only</source>
        <translation>der Ordner fehlt, ist voll oder schreibgeschützt</translation>
    </message>
    <message>
        <source>“%1” was changed or removed by another window or program, so it was left as it is.</source>
        <translation>„%1“ wurde von einem anderen Fenster oder Programm geändert oder entfernt und deshalb nicht angetastet.</translation>
    </message>
    <message>
        <source>“%1” is not a class that can be opened, so it is not overwritten. Choose another name. %2</source>
        <translation>„%1“ ist keine Klasse, die sich öffnen lässt, und wird daher nicht überschrieben. Wählen Sie einen anderen Namen. %2</translation>
    </message>
    <message>
        <source>“%1” could not be deleted (%2). Delete it in your file manager.</source>
        <translation>„%1“ ließ sich nicht löschen (%2). Löschen Sie die Datei in Ihrem Dateimanager.</translation>
    </message>
    <message>
        <source>Two columns have the same name.</source>
        <translation>Zwei Spalten haben denselben Namen.</translation>
    </message>
    <message>
        <source>A lock holds exactly one person.</source>
        <translation>Eine Fixierung muss genau eine Person enthalten.</translation>
    </message>
    <message>
        <source>Two teams have the same colour.</source>
        <translation>Zwei Teams haben dieselbe Farbe.</translation>
    </message>
    <message>
        <source>A person has two places in one round.</source>
        <translation>Eine Person hat zwei Plätze in einer Runde.</translation>
    </message>
    <message>
        <source>A round has at least one team.</source>
        <translation>Eine Runde muss mindestens ein Team haben.</translation>
    </message>
    <message>
        <source>A past draw has at least one round.</source>
        <translation>Eine frühere Auslosung muss mindestens eine Runde haben.</translation>
    </message>
    <message>
        <source>This class file is damaged. %1</source>
        <translation>Diese Klassendatei ist beschädigt. %1</translation>
    </message>
    <message>
        <source>It is cut short or garbled near byte %1.</source>
        <translation>Sie ist etwa bei Byte %1 abgeschnitten oder unlesbar.</translation>
    </message>
    <message>
        <source>This is not a Fair Teams class file, or it is damaged.</source>
        <translation>Dies ist keine Klassendatei von Fair Teams, oder sie ist beschädigt.</translation>
    </message>
    <message>
        <source>This class was saved by a newer version of Fair Teams. Update Fair Teams to open it.</source>
        <translation>Diese Klasse wurde mit einer neueren Version von Fair Teams gespeichert. Aktualisieren Sie Fair Teams, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>A class holds at most 10,000 people. Remove some to save it.</source>
        <translation>Eine Klasse fasst höchstens 10.000 Personen. Entfernen Sie einige, um sie zu speichern.</translation>
    </message>
    <message>
        <source>A class holds at most 10,000 rules. Remove some to save it.</source>
        <translation>Eine Klasse fasst höchstens 10.000 Regeln. Entfernen Sie einige, um sie zu speichern.</translation>
    </message>
    <message>
        <source>This class is past the limit of 20 MB. Delete past draws or columns to save it.</source>
        <translation>Diese Klasse überschreitet die Grenze von 20 MB. Löschen Sie frühere Auslosungen oder Spalten, um sie zu speichern.</translation>
    </message>
    <message>
        <source>This class would not open again, so undo the last change. Opening it would say: %1</source>
        <translation>Diese Klasse ließe sich nicht wieder öffnen. Machen Sie daher die letzte Änderung rückgängig. Beim Öffnen käme die Meldung: %1</translation>
    </message>
    <message>
        <source>It must be a whole number from %1 to %2.</source>
        <translation>Erwartet wird eine ganze Zahl von %1 bis %2.</translation>
    </message>
    <message>
        <source>It is missing.</source>
        <translation>Die Angabe fehlt.</translation>
    </message>
    <message>
        <source>There is no such field.</source>
        <translation>Dieses Feld gibt es nicht.</translation>
    </message>
    <message>
        <source>The fault is at “%1”. %2</source>
        <translation>Der Fehler liegt bei „%1“. %2</translation>
    </message>
    <message>
        <source>It must be a set of named fields.</source>
        <translation>Erwartet wird eine Gruppe benannter Felder.</translation>
    </message>
    <message>
        <source>It must be text.</source>
        <translation>Erwartet wird Text.</translation>
    </message>
    <message>
        <source>It must be true or false.</source>
        <translation>Erwartet wird true oder false.</translation>
    </message>
    <message>
        <source>It must be a number from 0 to %1.</source>
        <translation>Erwartet wird eine Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>It must be a date such as 2026-09-14.</source>
        <translation>Erwartet wird ein Datum wie 2026-09-14.</translation>
    </message>
    <message>
        <source>It must be one of: %1.</source>
        <translation>Erwartet wird einer dieser Werte: %1.</translation>
    </message>
    <message>
        <source>It must be a list.</source>
        <translation>Erwartet wird eine Liste.</translation>
    </message>
    <message>
        <source>It has more than the limit of %L1 entries.</source>
        <translation>Die Zahl der Einträge überschreitet die Grenze von %L1.</translation>
    </message>
    <message>
        <source>the folder cannot be made</source>
        <translation>der Ordner lässt sich nicht anlegen</translation>
    </message>
    <message>
        <source>Canvas knows people by the columns ID, SIS User ID and SIS Login ID, never by name, and nobody here has one. Import the gradebook that Canvas exports.</source>
        <translation>Canvas erkennt Personen an den Spalten ID, SIS User ID und SIS Login ID, nie am Namen, und hier hat niemand eine solche ID. Importieren Sie das Notenbuch, das Canvas exportiert.</translation>
    </message>
    <message>
        <source>Left out for lack of a Canvas id: %1. Place them by hand in Canvas.</source>
        <translation>Ausgelassen, da ohne Canvas-ID: %1. Nehmen Sie die Zuordnung in Canvas von Hand vor.</translation>
    </message>
    <message>
        <source>%1 share an id, and Canvas puts each id in one group only. Correct the ids and export again.</source>
        <translation>%1 haben dieselbe ID, und Canvas ordnet jede ID nur einer Gruppe zu. Korrigieren Sie die IDs und exportieren Sie erneut.</translation>
    </message>
    <message>
        <source>Two teams are called “%1” and would become one. Rename one of them.</source>
        <translation>Zwei Teams heißen „%1“ und würden zu einem. Benennen Sie eines davon um.</translation>
    </message>
    <message>
        <source>In a file, “Bench” stands for those who sit out. Rename the team of that name.</source>
        <translation>In einer Datei steht „Bench“ für alle, die aussetzen. Benennen Sie das Team mit diesem Namen um.</translation>
    </message>
    <message>
        <source>There are no teams to export yet. Create teams first.</source>
        <translation>Es gibt noch keine Teams zum Exportieren. Bilden Sie zuerst Teams.</translation>
    </message>
    <message>
        <source>“%1” could not be written (%2). Check that the disk is connected, has room and allows writing, or choose another place.</source>
        <translation>„%1“ ließ sich nicht schreiben (%2). Prüfen Sie, ob das Laufwerk verbunden ist, Platz hat und beschreibbar ist, oder wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>it is a folder or a device</source>
        <translation>es ist ein Ordner oder ein Gerät</translation>
    </message>
    <message>
        <source>Teams</source>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Bench</source>
        <translation>Bank</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>%1 (leader)</source>
        <translation>%1 (Leitung)</translation>
    </message>
    <message>
        <source>(total %1, average %2)</source>
        <translation>(Summe %1, Schnitt %2)</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>Abwesend</translation>
    </message>
    <message>
        <source>The workbook could not be put together in the temporary folder. Make room on the disk, or export a CSV file instead.</source>
        <translation>Die Arbeitsmappe ließ sich im temporären Ordner nicht erstellen. Schaffen Sie Platz auf dem Laufwerk oder exportieren Sie stattdessen eine CSV-Datei.</translation>
    </message>
    <message>
        <source>Zoom takes at most 100 rooms. Choose fewer teams.</source>
        <translation>Zoom erlaubt höchstens 100 Räume. Wählen Sie weniger Teams.</translation>
    </message>
    <message>
        <source>Zoom takes at most 1,000 people. Split the list into smaller ones.</source>
        <translation>Zoom erlaubt höchstens 1.000 Personen. Teilen Sie die Liste in kleinere auf.</translation>
    </message>
    <message>
        <source>%1 share an email, and Zoom puts each email in one room only. Place them by hand in Zoom.</source>
        <translation>%1 haben dieselbe E-Mail-Adresse, und Zoom ordnet jede Adresse nur einem Raum zu. Nehmen Sie die Zuordnung in Zoom von Hand vor.</translation>
    </message>
    <message>
        <source>A class needs a name. Type one, such as 7B:</source>
        <translation>Eine Klasse braucht einen Namen. Geben Sie einen ein, z. B. 7b:</translation>
    </message>
    <message>
        <source>That is longer than the limit of 200 characters. Type a shorter name:</source>
        <translation>Das überschreitet die Grenze von 200 Zeichen. Geben Sie einen kürzeren Namen ein:</translation>
    </message>
    <message>
        <source>Another class has that name. Type a different one:</source>
        <translation>Eine andere Klasse heißt schon so. Geben Sie einen anderen Namen ein:</translation>
    </message>
    <message>
        <source>Name of the class, such as 7B:</source>
        <translation>Name der Klasse, z. B. 7b:</translation>
    </message>
    <message>
        <source>Delete “%1” with its people and history? This cannot be undone.</source>
        <translation>„%1“ samt Personen und Verlauf löschen? Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete class</source>
        <translation>Klasse löschen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Your latest changes could not be saved. Save them somewhere else?</source>
        <translation>Ihre letzten Änderungen ließen sich nicht speichern. Woanders speichern?</translation>
    </message>
    <message>
        <source>This class is not saved. Save it for next time?</source>
        <translation>Diese Klasse ist nicht gespeichert. Für das nächste Mal speichern?</translation>
    </message>
    <message>
        <source>Save somewhere else…</source>
        <translation>Woanders speichern…</translation>
    </message>
    <message>
        <source>Save class…</source>
        <translation>Klasse speichern…</translation>
    </message>
    <message>
        <source>Don’t save</source>
        <translation>Nicht speichern</translation>
    </message>
    <message>
        <source>The classes are deleted, but the settings in “%1” could not be. Delete them by hand.</source>
        <translation>Die Klassen sind gelöscht, aber die Einstellungen in „%1“ ließen sich nicht löschen. Löschen Sie sie von Hand.</translation>
    </message>
    <message>
        <source>Swap two people</source>
        <translation>Zwei Personen tauschen</translation>
    </message>
    <message>
        <source>Rename a team</source>
        <translation>Team umbenennen</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>Fixieren</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Time is up</source>
        <translation>Die Zeit ist um</translation>
    </message>
    <message>
        <source>Find your name</source>
        <translation>Namen finden</translation>
    </message>
    <message>
        <source>There are no teams yet.</source>
        <translation>Es gibt noch keine Teams.</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Seite %1 von %2</translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation>%1 (Fortsetzung)</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>Total %1</source>
        <translation>Summe %1</translation>
    </message>
    <message>
        <source>Average %1</source>
        <translation>Schnitt %1</translation>
    </message>
    <message>
        <source>The sheet could not be printed. Check the printer, or save the sheet as a PDF.</source>
        <translation>Das Blatt ließ sich nicht drucken. Prüfen Sie den Drucker oder speichern Sie das Blatt als PDF.</translation>
    </message>
    <message>
        <source>Cut along the lines.</source>
        <translation>Entlang der Linien schneiden.</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Runde %1 von %2</translation>
    </message>
    <message>
        <source>That is more than the limit of 100 columns. Copy only those that you need.</source>
        <translation>Das überschreitet die Grenze von 100 Spalten. Kopieren Sie nur die, die Sie brauchen.</translation>
    </message>
    <message>
        <source>Row %1 of the pasted cells belongs to nobody. Start higher up, or add the names first.</source>
        <translation>Zeile %1 der eingefügten Zellen gehört zu niemandem. Beginnen Sie weiter oben oder fügen Sie zuerst die Namen hinzu.</translation>
    </message>
    <message>
        <source>Total %1 · average %2</source>
        <translation>Summe %1 · Schnitt %2</translation>
    </message>
    <message>
        <source>Rule broken: %1</source>
        <translation>Regel verletzt: %1</translation>
    </message>
    <message>
        <source>Not in a team yet</source>
        <translation>Noch ohne Team</translation>
    </message>
    <message>
        <source>The rating %1 is out of range. Use a number from 0 to 100000.</source>
        <translation>Die Wertung %1 liegt außerhalb des Bereichs. Verwenden Sie eine Zahl von 0 bis 100000.</translation>
    </message>
    <message>
        <source>With only one team it is not possible to %1. Choose more teams.</source>
        <translation>Mit nur einem Team ist das nicht möglich: %1. Wählen Sie mehr Teams.</translation>
    </message>
    <message>
        <source>Only the column “%1” tells who is who. Check that it holds Canvas’s own ids.</source>
        <translation>Nur die Spalte „%1“ sagt, wer wer ist. Prüfen Sie, ob sie die IDs aus Canvas enthält.</translation>
    </message>
    <message>
        <source>Zoom places people by email, and nobody here has one. Fill in the Email column of the table.</source>
        <translation>Zoom ordnet Personen nach ihrer E-Mail-Adresse zu, und hier hat niemand eine. Füllen Sie in der Tabelle die Spalte „E-Mail“ aus.</translation>
    </message>
    <message>
        <source>“%1” ends in a number, which is not read as a rating.</source>
        <translation>„%1“ endet auf eine Zahl, die nicht als Wertung gelesen wird.</translation>
    </message>
    <message>
        <source>Without a host: %1. Make someone there a leader.</source>
        <translation>Ohne Leitung: %1. Geben Sie dort jemandem die Leitung.</translation>
    </message>
    <message>
        <source>Back at a station before they have been to all: %1.</source>
        <translation>Zurück an einer Station, bevor alle besucht sind: %1.</translation>
    </message>
    <message>
        <source>“%1” in a rule fits nobody on the list, or more than one person. Correct the rule.</source>
        <translation>„%1“ in einer Regel passt zu niemandem auf der Liste oder zu mehreren Personen. Korrigieren Sie die Regel.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tisch %1</translation>
    </message>
    <message>
        <source>This class has no named activities to plan. Add some first.</source>
        <translation>Diese Klasse hat keine benannten Aktivitäten zum Planen. Fügen Sie zuerst welche hinzu.</translation>
    </message>
    <message>
        <source>The activities have %1 rounds in all, more than the limit of %2. Choose fewer rounds.</source>
        <translation>Die Aktivitäten haben zusammen %1 Runden, mehr als die Grenze von %2. Wählen Sie weniger Runden.</translation>
    </message>
    <message>
        <source>Not playing</source>
        <translation>Macht nicht mit</translation>
    </message>
    <message>
        <source>the rating</source>
        <translation>die Wertung</translation>
    </message>
    <message>
        <source>lower is better</source>
        <translation>niedriger ist besser</translation>
    </message>
    <message>
        <source>on cards</source>
        <translation>auf Karten</translation>
    </message>
    <message>
        <source>everyone sees it</source>
        <translation>für alle sichtbar</translation>
    </message>
    <message>
        <source>Drop to move here</source>
        <translation>Hier ablegen</translation>
    </message>
    <message>
        <source>Drop to swap with %1</source>
        <translation>Loslassen tauscht mit %1</translation>
    </message>
    <message>
        <source>Would break a rule: %1</source>
        <translation>Würde eine Regel verletzen: %1</translation>
    </message>
    <message>
        <source>Nobody has that name.</source>
        <translation>Niemand heißt so.</translation>
    </message>
    <message>
        <source>%L1 people match. Type more of the name.</source>
        <translation>%L1 Personen passen. Tippen Sie mehr vom Namen.</translation>
    </message>
    <message>
        <source>Mix %1</source>
        <translation>%1 mischen</translation>
    </message>
    <message>
        <source>Each team gets its share of “%1”.</source>
        <translation>Jedes Team bekommt seinen Anteil an „%1“.</translation>
    </message>
    <message>
        <source>%1 uneven</source>
        <translation>%1 ungleich</translation>
    </message>
    <message>
        <source>%1 mixed</source>
        <translation>%1 gemischt</translation>
    </message>
    <message>
        <source>Some teams have more or less than their share of “%1”.</source>
        <translation>Einige Teams haben mehr oder weniger als ihren Anteil an „%1“.</translation>
    </message>
    <message>
        <source>Every team has its share of “%1”.</source>
        <translation>Jedes Team hat seinen Anteil an „%1“.</translation>
    </message>
    <message>
        <source>Split the strongest</source>
        <translation>Stärkste verteilen</translation>
    </message>
    <message>
        <source>The best-rated people go to different teams, even if the totals are then further apart.</source>
        <translation>Die Personen mit den höchsten Wertungen kommen in verschiedene Teams, auch wenn die Summen dann weiter auseinanderliegen.</translation>
    </message>
    <message>
        <source>Totals are equal.</source>
        <translation>Die Summen sind gleich.</translation>
    </message>
    <message>
        <source>Averages are equal.</source>
        <translation>Der Schnitt ist überall gleich.</translation>
    </message>
    <message>
        <source>Totals differ by %1, the best possible.</source>
        <translation>Die Summen liegen %1 auseinander; besser geht es nicht.</translation>
    </message>
    <message>
        <source>Averages differ by %1, the best possible.</source>
        <translation>Die Schnitte liegen %1 auseinander; besser geht es nicht.</translation>
    </message>
    <message>
        <source>Totals differ by %1, the best found.</source>
        <translation>Die Summen liegen %1 auseinander; das Beste, was sich fand.</translation>
    </message>
    <message>
        <source>Averages differ by %1, the best found.</source>
        <translation>Die Schnitte liegen %1 auseinander; das Beste, was sich fand.</translation>
    </message>
    <message>
        <source>Totals differ by %1.</source>
        <translation>Die Summen liegen %1 auseinander.</translation>
    </message>
    <message>
        <source>Averages differ by %1.</source>
        <translation>Die Schnitte liegen %1 auseinander.</translation>
    </message>
    <message>
        <source>Opponents are equal in strength.</source>
        <translation>Die Gegner sind gleich stark.</translation>
    </message>
    <message>
        <source>Opponents differ by at most %1.</source>
        <translation>Die Gegner liegen höchstens %1 auseinander.</translation>
    </message>
    <message>
        <source>Activity %1</source>
        <translation>Aktivität %1</translation>
    </message>
    <message>
        <source>There is no activity “%1”. This class has none with a name.</source>
        <translation>Es gibt keine Aktivität „%1“. Diese Klasse hat keine mit Namen.</translation>
    </message>
    <message>
        <source>There is no activity “%1”. This class has %2.</source>
        <translation>Es gibt keine Aktivität „%1“. Diese Klasse hat %2.</translation>
    </message>
    <message>
        <source>A class holds at most %1 activities. Delete one first.</source>
        <translation>Eine Klasse fasst höchstens %1 Aktivitäten. Löschen Sie zuerst eine.</translation>
    </message>
    <message>
        <source>An activity needs a name of at most %1 characters.</source>
        <translation>Eine Aktivität braucht einen Namen mit höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>Another activity is called “%1”. Choose a different name.</source>
        <translation>Eine andere Aktivität heißt schon „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>There is no column “%1”. The file has none but the names.</source>
        <translation>Es gibt keine Spalte „%1“. Die Datei hat nur die Namen.</translation>
    </message>
    <message>
        <source>There is no column “%1”. The file has %2.</source>
        <translation>Es gibt keine Spalte „%1“. Die Datei hat %2.</translation>
    </message>
    <message>
        <source>The column “%1” does not hold numbers, so it cannot be the rating. Choose one that does.</source>
        <translation>Die Spalte „%1“ enthält keine Zahlen und kann darum nicht die Wertung sein. Wählen Sie eine mit Zahlen.</translation>
    </message>
    <message>
        <source>A column needs a name. Type one.</source>
        <translation>Eine Spalte braucht einen Namen. Geben Sie einen ein.</translation>
    </message>
    <message>
        <source>Another column is called “%1”. Choose a different name.</source>
        <translation>Eine andere Spalte heißt schon „%1“. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 columns. Delete one first.</source>
        <translation>Das ist mehr als die Grenze von %L1 Spalten. Löschen Sie zuerst eine.</translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 rules. Remove some first.</source>
        <translation>Das ist mehr als die Grenze von %L1 Regeln. Entfernen Sie zuerst einige.</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>The games that are left need at least %1 min.</source>
        <translation>Die übrigen Spiele brauchen mindestens %1 Min.</translation>
    </message>
    <message>
        <source>Games need at least two teams. Choose more teams, or smaller ones.</source>
        <translation>Spiele brauchen mindestens zwei Teams. Wählen Sie mehr oder kleinere Teams.</translation>
    </message>
    <message>
        <source>That is more than the limit of %1 teams in a league. Choose fewer teams, or matches.</source>
        <translation>Das ist mehr als die Grenze von %1 Teams in einer Liga. Wählen Sie weniger Teams oder Paarungen.</translation>
    </message>
    <message>
        <source>Matches and stations do not go together. Turn one of them off.</source>
        <translation>Paarungen und Stationen passen nicht zusammen. Schalten Sie eines davon aus.</translation>
    </message>
    <message>
        <source>Win %1, draw %2, loss %3. Ties go by difference, then by the most scored, then by the games between those who are level.</source>
        <translation>Sieg %1, Unentschieden %2, Niederlage %3. Bei Gleichstand zählt die Differenz, dann die erzielten Treffer, dann der direkte Vergleich.</translation>
    </message>
    <message>
        <source>“%1” is not a time of day. Type one such as 9:30 or 14:00.</source>
        <translation>„%1“ ist keine Uhrzeit. Geben Sie eine wie 9:30 oder 14:00 ein.</translation>
    </message>
    <message>
        <source>Beside the other ratings, the point in “%1” could mark thousands. Type %2 or %3.</source>
        <translation>Neben den anderen Wertungen könnte der Punkt in „%1“ Tausender trennen. Schreiben Sie %2 oder %3.</translation>
    </message>
    <message>
        <source>Alone in a team: %1.</source>
        <translation>Allein in einem Team: %1.</translation>
    </message>
    <message>
        <source>The comparison leaves out %1, who is alone.</source>
        <translation>%1 ist allein und zählt im Vergleich nicht mit.</translation>
    </message>
    <message>
        <source>That is more than the limit of %1 rounds. Choose fewer rounds.</source>
        <translation>Das ist mehr als die Grenze von %1 Runden. Wählen Sie weniger Runden.</translation>
    </message>
    <message>
        <source>Those kept together are not counted.</source>
        <translation>Wer zusammenbleiben soll, zählt nicht mit.</translation>
    </message>
    <message>
        <source>No pair has met before, except those kept together.</source>
        <translation>Kein Paar war schon einmal zusammen, außer denen, die zusammenbleiben sollen.</translation>
    </message>
    <message>
        <source>No pair has met before.</source>
        <translation>Kein Paar war schon einmal zusammen.</translation>
    </message>
    <message>
        <source>No plan was found that takes everyone to every station before they return to one. Returning early: %1.</source>
        <translation>Es fand sich kein Plan, der alle an jede Station führt, bevor sie zu einer zurückkehren. Früher zurück: %1.</translation>
    </message>
    <message>
        <source>The rules come first, so these hosts change tables: %1.</source>
        <translation>Die Regeln gehen vor, darum wechseln diese Leitungen den Tisch: %1.</translation>
    </message>
    <message>
        <source>The search gave up on the rules in a later round. That round starts from a copy of the one before, so team-mates and those who sit out may repeat.</source>
        <translation>Die Suche hat in einer späteren Runde bei den Regeln aufgegeben. Diese Runde geht von einer Kopie der vorigen aus, sodass sich Mitspieler und Aussetzende wiederholen können.</translation>
    </message>
    <message>
        <source>Read as %1, this text would lose letters such as Š, Œ or ’. Choose the encoding that it was saved in, most likely a Windows one.</source>
        <translation>Als %1 gelesen verlöre dieser Text Zeichen wie Š, Œ oder ’. Wählen Sie die Kodierung, in der er gespeichert wurde, wohl eine von Windows.</translation>
    </message>
    <message>
        <source>Marked absent, as waiting or out: %1.</source>
        <translation>Als abwesend markiert, weil wartend oder abgemeldet: %1.</translation>
    </message>
    <message>
        <source>Guests of %1 are not on the list. Add each who plays.</source>
        <translation>Gäste von %1 stehen nicht auf der Liste. Fügen Sie hinzu, wer mitspielt.</translation>
    </message>
    <message>
        <source>Names that share a line are read as one person each.</source>
        <translation>Namen in derselben Zeile werden als je eine Person gelesen.</translation>
    </message>
    <message>
        <source>Guest of %1</source>
        <translation>Gast von %1</translation>
    </message>
    <message>
        <source>Guest %1 of %2</source>
        <translation>Gast %1 von %2</translation>
    </message>
    <message>
        <source>It is a part of the mail.</source>
        <translation>Sie gehört zur E-Mail.</translation>
    </message>
    <message>
        <source>It is a spreadsheet’s error.</source>
        <translation>Das ist ein Fehlerwert der Tabelle.</translation>
    </message>
    <message>
        <source>It is not one of the numbered or bulleted names.</source>
        <translation>Sie gehört nicht zu den Namen mit Nummer oder Aufzählungszeichen.</translation>
    </message>
    <message>
        <source>It is a heading.</source>
        <translation>Das ist eine Überschrift.</translation>
    </message>
    <message>
        <source>Line %1, “%2”, is left out. %3</source>
        <translation>Zeile %1, „%2“, wird ausgelassen. %3</translation>
    </message>
    <message>
        <source>Further lines that are left out: %L1.</source>
        <translation>Weitere ausgelassene Zeilen: %L1.</translation>
    </message>
    <message>
        <source>Is %1 right for %2? The other ratings run from %3 to %4.</source>
        <translation>Stimmt %1 für %2? Die anderen Wertungen reichen von %3 bis %4.</translation>
    </message>
    <message>
        <source>Are numbers such as %1 really ratings? They are read so, but look like years or ids.</source>
        <translation>Sind Zahlen wie %1 wirklich Wertungen? Sie werden so gelesen, sehen aber nach Jahren oder IDs aus.</translation>
    </message>
    <message>
        <source>The names are read from %1, not from %2. Choose the name column if that is wrong.</source>
        <translation>Die Namen werden aus %1 gelesen, nicht aus %2. Wählen Sie die Namensspalte, falls das falsch ist.</translation>
    </message>
    <message>
        <source>No names were found, so people go by their ids in %1.</source>
        <translation>Es wurden keine Namen gefunden, darum gelten die IDs in %1.</translation>
    </message>
    <message>
        <source>The ratings are read from %1.</source>
        <translation>Die Wertungen werden aus %1 gelesen.</translation>
    </message>
    <message>
        <source>Are the numbers in %1 ratings? They look like years or ids, so they are not read as ratings. If they are, choose it as the rating column.</source>
        <translation>Sind die Zahlen in %1 Wertungen? Sie sehen nach Jahren oder IDs aus und werden nicht als Wertungen gelesen. Falls doch, wählen Sie sie als Wertungsspalte.</translation>
    </message>
    <message>
        <source>The blocks that stand side by side are read as one list.</source>
        <translation>Die nebeneinanderstehenden Blöcke werden als eine Liste gelesen.</translation>
    </message>
    <message>
        <source>Marked absent, going by the column “%1”: %2.</source>
        <translation>Nach der Spalte „%1“ als abwesend markiert: %2.</translation>
    </message>
    <message>
        <source>Everyone is read as here, as it is not clear from %1 who is coming.</source>
        <translation>Alle gelten als anwesend, weil aus %1 nicht klar wird, wer kommt.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppe</translation>
    </message>
    <message>
        <source>Rows %1 to %2 are skipped. The sheet hides them, or filters them out.</source>
        <translation>Die Zeilen %1 bis %2 werden übersprungen. Das Blatt blendet sie aus oder filtert sie heraus.</translation>
    </message>
    <message>
        <source>The sheet hides it, or filters it out.</source>
        <translation>Das Blatt blendet sie aus oder filtert sie heraus.</translation>
    </message>
    <message>
        <source>Its name is a spreadsheet’s error.</source>
        <translation>Ihr Name ist ein Fehlerwert der Tabelle.</translation>
    </message>
    <message>
        <source>Its name is a formula that was never calculated. Open the file in a spreadsheet and save it.</source>
        <translation>Ihr Name ist eine nie berechnete Formel. Öffnen Sie die Datei in einer Tabellenkalkulation und speichern Sie sie.</translation>
    </message>
    <message>
        <source>Its name is 0, as that of a formula which points at a blank cell.</source>
        <translation>Ihr Name ist 0, wie bei einer Formel, die auf eine leere Zelle zeigt.</translation>
    </message>
    <message>
        <source>Its name is merged with the row above.</source>
        <translation>Ihr Name ist mit der Zeile darüber verbunden.</translation>
    </message>
    <message>
        <source>Where someone has several rows, the later answer counts.</source>
        <translation>Hat jemand mehrere Zeilen, zählt die spätere Antwort.</translation>
    </message>
    <message>
        <source>This table has more than the limit of 2,000 columns. Copy just those that you need.</source>
        <translation>Diese Tabelle hat mehr als die Grenze von 2.000 Spalten. Kopieren Sie nur die nötigen.</translation>
    </message>
    <message>
        <source>This table has more than the limit of 600,000 rows. Copy just the people into a new file.</source>
        <translation>Diese Tabelle hat mehr als die Grenze von 600.000 Zeilen. Kopieren Sie nur die Personen in eine neue Datei.</translation>
    </message>
    <message>
        <source>This table is past the limit of 3 million cells or 20 MB of text. Copy just the people into a new file.</source>
        <translation>Diese Tabelle liegt über der Grenze von 3 Millionen Zellen oder 20 MB Text. Kopieren Sie nur die Personen in eine neue Datei.</translation>
    </message>
    <message>
        <source>This is far longer than the limit of %L1 characters for a name. Check that it is a list of people.</source>
        <translation>Das ist weit länger als die Grenze von %L1 Zeichen für einen Namen. Prüfen Sie, ob es eine Liste von Personen ist.</translation>
    </message>
    <message>
        <source>This line is past the limit of 2,000 columns or 10,000 people. Copy less.</source>
        <translation>Diese Zeile liegt über der Grenze von 2.000 Spalten oder 10.000 Personen. Kopieren Sie weniger.</translation>
    </message>
    <message>
        <source>This has more than the limit of %L1 lines. Copy just the people.</source>
        <translation>Das hat mehr als die Grenze von %L1 Zeilen. Kopieren Sie nur die Personen.</translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 different tags, or %L2 in all. Remove some.</source>
        <translation>Das ist mehr als die Grenze von %L1 verschiedenen Merkmalen oder %L2 insgesamt. Entfernen Sie einige.</translation>
    </message>
    <message>
        <source>Sizes are uneven (%1 instead of %2). The search found none more even that keep the rules, but there may be some.</source>
        <translation>Die Größen sind ungleich (%1 statt %2). Die Suche fand keine gleichmäßigeren, die die Regeln einhalten, doch es kann welche geben.</translation>
    </message>
    <message>
        <source>%1 (other copy)</source>
        <translation>%1 (andere Kopie)</translation>
    </message>
    <message>
        <source>Copied: %1.</source>
        <translation>Kopiert: %1.</translation>
    </message>
    <message>
        <source>Up to date already: %1.</source>
        <translation>Schon aktuell: %1.</translation>
    </message>
    <message>
        <source>No column has this id.</source>
        <translation>Keine Spalte hat diese ID.</translation>
    </message>
    <message>
        <source>A team cannot play itself.</source>
        <translation>Ein Team kann nicht gegen sich selbst spielen.</translation>
    </message>
    <message>
        <source>Games are listed by slot and then by pitch, one on each.</source>
        <translation>Spiele stehen nach Durchgang und dann nach Feld geordnet, eines auf jedem.</translation>
    </message>
    <message>
        <source>The team “%1” cannot go into this file, as its name starts like a formula. Rename it without =, +, - or @ in front.</source>
        <translation>Das Team „%1“ passt nicht in diese Datei, weil sein Name wie eine Formel beginnt. Benennen Sie es ohne =, +, - oder @ am Anfang.</translation>
    </message>
    <message>
        <source>%1 (referee: %2)</source>
        <translation>%1 (Schiri: %2)</translation>
    </message>
    <message>
        <source>Court</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Pitch</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>Each game lasts %1 min.</source>
        <translation>%1 Min. pro Spiel</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenz</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>P</source>
        <comment>played</comment>
        <translation>Sp</translation>
    </message>
    <message>
        <source>W</source>
        <comment>won</comment>
        <translation>S</translation>
    </message>
    <message>
        <source>D</source>
        <comment>drawn</comment>
        <translation>U</translation>
    </message>
    <message>
        <source>L</source>
        <comment>lost</comment>
        <translation>N</translation>
    </message>
    <message>
        <source>Diff</source>
        <translation>Diff</translation>
    </message>
    <message>
        <source>Pts</source>
        <translation>Pkt</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>Leitung</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Table</source>
        <comment>of results</comment>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>No class is saved yet. Save one first.</source>
        <translation>Es ist noch keine Klasse gespeichert. Speichern Sie zuerst eine.</translation>
    </message>
    <message>
        <source>Folder for the backup, such as on a stick</source>
        <translation>Ordner für die Sicherung, z. B. auf einem Stick</translation>
    </message>
    <message>
        <source>Folder that holds the backup</source>
        <translation>Ordner mit der Sicherung</translation>
    </message>
    <message>
        <source>That folder holds no classes. Choose the one that you backed up to.</source>
        <translation>Dieser Ordner enthält keine Klassen. Wählen Sie den, in den Sie gesichert haben.</translation>
    </message>
    <message>
        <source>Change the attendance</source>
        <translation>Anwesenheit ändern</translation>
    </message>
    <message>
        <source>Move people</source>
        <translation>Personen verschieben</translation>
    </message>
    <message>
        <source>Change the leaders</source>
        <translation>Leitung ändern</translation>
    </message>
    <message>
        <source>Change a role</source>
        <translation>Rolle ändern</translation>
    </message>
    <message>
        <source>Mark as finished</source>
        <translation>Als beendet markieren</translation>
    </message>
    <message>
        <source>Mark as not finished</source>
        <translation>Als nicht beendet markieren</translation>
    </message>
    <message numerus="yes">
        <source>%1 are not in the new list. Remove them from yours?</source>
        <translation>
            <numerusform>%1 steht nicht in der neuen Liste. Diese Person aus Ihrer entfernen?</numerusform>
            <numerusform>%1 stehen nicht in der neuen Liste. Sie aus Ihrer entfernen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Referee: %1</source>
        <translation>Schiri: %1</translation>
    </message>
    <message>
        <source>Sitting out: %1</source>
        <translation>Setzen aus: %1</translation>
    </message>
    <message>
        <source>Now playing</source>
        <translation>Jetzt spielen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Up next</source>
        <translation>Als Nächstes</translation>
    </message>
    <message>
        <source>Private copy</source>
        <translation>Eigene Kopie</translation>
    </message>
    <message>
        <source>not playing</source>
        <translation>macht nicht mit</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>abwesend</translation>
    </message>
    <message>
        <source>not in this activity</source>
        <translation>nicht in dieser Aktivität</translation>
    </message>
    <message>
        <source>here</source>
        <translation>anwesend</translation>
    </message>
    <message>
        <source>L&amp;anguage</source>
        <translation>Sp&amp;rache</translation>
    </message>
    <message>
        <source>That of the system</source>
        <translation>Die des Systems</translation>
    </message>
    <message>
        <source>The language changes when you next start Fair Teams.</source>
        <translation>Die Sprache wechselt beim nächsten Start von Fair Teams.</translation>
    </message>
    <message>
        <source>Type a time of up to %1 minutes, such as 7 or 2:30.</source>
        <translation>Tippen Sie eine Zeit von bis zu %1 Minuten, etwa 7 oder 2:30.</translation>
    </message>
    <message>
        <source>Read from %1.</source>
        <translation>Gelesen aus %1.</translation>
    </message>
    <message>
        <source>Nobody alone: %1</source>
        <translation>Niemand allein: %1</translation>
    </message>
    <message>
        <source>Nobody alone</source>
        <translation>Niemand allein</translation>
    </message>
    <message>
        <source>Even out %1</source>
        <translation>%1 ausgleichen</translation>
    </message>
    <message>
        <source>A friend each from %1</source>
        <translation>Mit einem Freund aus %1</translation>
    </message>
    <message>
        <source>Not with %1</source>
        <translation>Nicht mit %1</translation>
    </message>
    <message>
        <source>Same %1</source>
        <translation>%1 gleich</translation>
    </message>
    <message>
        <source>Keep the same</source>
        <translation>Gleich halten</translation>
    </message>
    <message>
        <source>Teams by choice</source>
        <translation>Teams nach Wahl</translation>
    </message>
    <message>
        <source>Next choice: %1</source>
        <translation>Nächste Wahl: %1</translation>
    </message>
    <message>
        <source>Choices: %1</source>
        <translation>Wahlen: %1</translation>
    </message>
    <message>
        <source>Even it out instead</source>
        <translation>Stattdessen ausgleichen</translation>
    </message>
    <message>
        <source>Within each team “%1” is the same.</source>
        <translation>In jedem Team ist „%1“ gleich.</translation>
    </message>
    <message>
        <source>%1 not the same</source>
        <translation>%1 nicht gleich</translation>
    </message>
    <message>
        <source>These differ from their team in “%1”: %2.</source>
        <translation>Diese weichen in „%1“ von ihrem Team ab: %2.</translation>
    </message>
    <message>
        <source>Nobody is with someone named in their “%1”.</source>
        <translation>Niemand ist mit jemandem zusammen, der bei ihm unter „%1“ steht.</translation>
    </message>
    <message>
        <source>%1 with their %2</source>
        <translation>%1 mit ihrem Eintrag unter %2</translation>
    </message>
    <message>
        <source>Together in spite of “%1”: %2.</source>
        <translation>Trotz „%1“ zusammen: %2.</translation>
    </message>
    <message>
        <source>%1: nobody alone</source>
        <translation>%1: niemand allein</translation>
    </message>
    <message>
        <source>Nobody is the only one in their team by “%1”.</source>
        <translation>Nach „%1“ ist niemand im Team allein.</translation>
    </message>
    <message>
        <source>%1: %2 alone</source>
        <translation>%1: %2 allein</translation>
    </message>
    <message>
        <source>The only one in their team by “%1”: %2.</source>
        <translation>Nach „%1“ allein im Team: %2.</translation>
    </message>
    <message>
        <source>A friend each</source>
        <translation>Mit einem Freund</translation>
    </message>
    <message>
        <source>Nobody has named a friend who is here.</source>
        <translation>Niemand hat jemanden genannt, der da ist.</translation>
    </message>
    <message>
        <source>Everyone has a friend</source>
        <translation>Alle mit einem Freund</translation>
    </message>
    <message>
        <source>Everyone who named someone who is here has one of them in their team.</source>
        <translation>Alle, die Anwesende genannt haben, haben jemanden davon im Team.</translation>
    </message>
    <message>
        <source>%1 without a friend</source>
        <translation>%1 ohne Freund</translation>
    </message>
    <message>
        <source>With none of those whom they named: %1.</source>
        <translation>Ohne eine der genannten Personen: %1.</translation>
    </message>
    <message>
        <source>All first choices</source>
        <translation>Alle mit Erstwahl</translation>
    </message>
    <message>
        <source>Everyone who chose has their first choice.</source>
        <translation>Alle, die gewählt haben, bekommen ihre Erstwahl.</translation>
    </message>
    <message>
        <source>Choice %1: %2.</source>
        <translation>%1. Wahl: %2.</translation>
    </message>
    <message>
        <source>%1 of %2 first choices</source>
        <translation>%1 von %2 mit Erstwahl</translation>
    </message>
    <message>
        <source>With none of their choices: %1.</source>
        <translation>Ohne eine ihrer Wahlen: %1.</translation>
    </message>
    <message>
        <source>%1 even</source>
        <translation>%1 ausgeglichen</translation>
    </message>
    <message>
        <source>All teams have the same average of “%1”.</source>
        <translation>Alle Teams haben bei „%1“ denselben Schnitt.</translation>
    </message>
    <message>
        <source>%1 within %2</source>
        <translation>%1 bis auf %2 gleich</translation>
    </message>
    <message>
        <source>The teams’ averages of “%1” run from %2 to %3.</source>
        <translation>Der Schnitt der Teams bei „%1“ reicht von %2 bis %3.</translation>
    </message>
    <message>
        <source>The teams get about the same average of “%1”.</source>
        <translation>Die Teams bekommen bei „%1“ etwa denselben Schnitt.</translation>
    </message>
    <message>
        <source>No team holds two values of “%1”.</source>
        <translation>Kein Team hat zwei Werte von „%1“.</translation>
    </message>
    <message>
        <source>Each person is kept apart from those named in their “%1”.</source>
        <translation>Jede Person bleibt von denen getrennt, die bei ihr unter „%1“ stehen.</translation>
    </message>
    <message>
        <source>Nobody should be the only one in their team by “%1”.</source>
        <translation>Nach „%1“ soll niemand im Team allein sein.</translation>
    </message>
    <message>
        <source>Everyone should get at least one of those whom they named.</source>
        <translation>Alle sollen mindestens eine der genannten Personen im Team haben.</translation>
    </message>
    <message>
        <source>Choices</source>
        <translation>Wahlen</translation>
    </message>
    <message>
        <source>Each topic is a team, and people get the best choice that the places allow.</source>
        <translation>Jedes Thema ist ein Team, und alle bekommen die beste Wahl, die die Plätze erlauben.</translation>
    </message>
    <message>
        <source>Better is impossible without giving up something that ranks higher.</source>
        <translation>Besser geht es nur auf Kosten von etwas Wichtigerem.</translation>
    </message>
    <message>
        <source>That is the best found; better may exist.</source>
        <translation>Das ist das beste gefundene Ergebnis; vielleicht geht es besser.</translation>
    </message>
    <message>
        <source>Within each team everyone has the same level.</source>
        <translation>In jedem Team haben alle dasselbe Niveau.</translation>
    </message>
    <message>
        <source>Type a topic with its smallest and largest size, such as Art=4-12, not “%1”.</source>
        <translation>Tippen Sie ein Thema mit kleinster und größter Größe, etwa Kunst=4-12, nicht „%1“.</translation>
    </message>
    <message>
        <source>In “%1” the smallest size is above the largest. Turn them round.</source>
        <translation>In „%1“ liegt die kleinste Größe über der größten. Vertauschen Sie die beiden.</translation>
    </message>
    <message>
        <source>Type how many people each team can take, such as 12, 4, 9.</source>
        <translation>Tippen Sie, wie viele Personen jedes Team fasst, etwa 12, 4, 9.</translation>
    </message>
    <message>
        <source>The capacities add up to %1, but %2 people are here. Raise one, or add a team.</source>
        <translation>Die Höchstzahlen ergeben %1, aber %2 Personen sind da. Erhöhen Sie eine oder fügen Sie ein Team hinzu.</translation>
    </message>
    <message>
        <source>One team for each value needs a column that is kept the same, and that is filled in.</source>
        <translation>Für ein Team pro Wert braucht es eine ausgefüllte Spalte, die gleich gehalten wird.</translation>
    </message>
    <message>
        <source>%1 teams are too few to keep %2 the same, as there are %3 values. Make at least %3 teams.</source>
        <translation>%1 Teams sind zu wenige, um %2 gleich zu halten, denn es gibt %3 Werte. Bilden Sie mindestens %3 Teams.</translation>
    </message>
    <message>
        <source>No %1 people agree on %2, so everyone would sit out. Choose a smaller size.</source>
        <translation>Keine %1 Personen stimmen in %2 überein, also würden alle aussetzen. Wählen Sie eine kleinere Größe.</translation>
    </message>
    <message>
        <source>Nobody has chosen a topic. Pick a column with choices, or split in another way.</source>
        <translation>Niemand hat ein Thema gewählt. Nehmen Sie eine Spalte mit Wahlen oder teilen Sie anders auf.</translation>
    </message>
    <message>
        <source>The topics have %1 places, but %2 people are here. Raise a largest size.</source>
        <translation>Die Themen haben %1 Plätze, aber %2 Personen sind da. Erhöhen Sie eine Höchstzahl.</translation>
    </message>
    <message>
        <source>No set of topics can hold exactly %1 people. Lower a smallest size, or raise a largest.</source>
        <translation>Keine Auswahl an Themen fasst genau %1 Personen. Senken Sie eine Mindestzahl oder erhöhen Sie eine Höchstzahl.</translation>
    </message>
    <message>
        <source>These names fit nobody on the list, or several people, so they keep nobody apart: %1.</source>
        <translation>Diese Namen passen zu niemandem oder zu mehreren auf der Liste und trennen daher niemanden: %1.</translation>
    </message>
    <message>
        <source>Not running: %1.</source>
        <translation>Findet nicht statt: %1.</translation>
    </message>
    <message>
        <source>Too many or too few people for the places: %1.</source>
        <translation>Zu viele oder zu wenige Personen für die Plätze: %1.</translation>
    </message>
    <message>
        <source>These names fit nobody on the list, or several people, so they count as no wish: %1.</source>
        <translation>Diese Namen passen zu niemandem oder zu mehreren auf der Liste und zählen daher nicht als Wunsch: %1.</translation>
    </message>
    <message>
        <source>“%1” holds no number for %2, so its average counts there.</source>
        <translation>„%1“ enthält keine Zahl für %2, daher zählt dort der Schnitt.</translation>
    </message>
    <message>
        <source>Matches need a number of teams, or people per team. Choose one of those, or a league.</source>
        <translation>Partien brauchen eine Zahl von Teams oder Personen pro Team. Wählen Sie eines davon oder eine Liga.</translation>
    </message>
    <message>
        <source>The sizes depend on what people have filled in.</source>
        <translation>Die Größen hängen von den Angaben der Personen ab.</translation>
    </message>
    <message>
        <source>Later rounds</source>
        <translation>Spätere Runden</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>%1, Letter, %2 × %3 in</source>
        <translation>%1, Letter, %2 × %3 Zoll</translation>
    </message>
    <message>
        <source>%1, A4, %2 × %3 mm</source>
        <translation>%1, A4, %2 × %3 mm</translation>
    </message>
    <message>
        <source>This picture has more than %1 million pixels. Choose a smaller copy of it.</source>
        <translation>Dieses Bild hat mehr als %1 Millionen Pixel. Wählen Sie eine kleinere Fassung.</translation>
    </message>
    <message>
        <source>Type a name, a colon and their friends, such as Ava: Ben, Cy.</source>
        <translation>Tippen Sie einen Namen, einen Doppelpunkt und die Freunde, etwa Ava: Ben, Cy.</translation>
    </message>
    <message>
        <source>The column “%1” does not hold numbers, so it cannot be evened out. Mix it instead, or choose another.</source>
        <translation>Die Spalte „%1“ enthält keine Zahlen und lässt sich daher nicht ausgleichen. Mischen Sie sie oder wählen Sie eine andere.</translation>
    </message>
    <message>
        <source>That is more than the limit of %1 columns of choices. Leave out the last ones.</source>
        <translation>Das ist mehr als die Grenze von %1 Spalten mit Wahlen. Lassen Sie die letzten weg.</translation>
    </message>
    <message>
        <source>Sizes are uneven (%1), as each team keeps the rules and has the same %2.</source>
        <translation>Die Größen sind ungleich (%1), weil jedes Team die Regeln einhält und in %2 gleich ist.</translation>
    </message>
    <message>
        <source>the same %1 in each team</source>
        <translation>%1 in jedem Team gleich</translation>
    </message>
    <message>
        <source>nobody with their %1</source>
        <translation>niemand mit dem Eintrag unter %1</translation>
    </message>
    <message>
        <source>the places of the topics</source>
        <translation>die Plätze der Themen</translation>
    </message>
    <message>
        <source>the capacities</source>
        <translation>die Höchstzahlen</translation>
    </message>
    <message>
        <source>With %1 it is not possible to %2. Change one of these.</source>
        <translation>Mit der Vorgabe „%1“ geht Folgendes nicht: %2. Ändern Sie eines davon.</translation>
    </message>
    <message>
        <source>No split has %1, and keeps the rules. Allow more room or more teams, or remove a rule.</source>
        <translation>Keine Aufteilung erfüllt „%1“ und hält die Regeln ein. Erlauben Sie mehr Platz oder mehr Teams, oder entfernen Sie eine Regel.</translation>
    </message>
    <message>
        <source>The search found no split that has %1, and keeps the rules, but there may be one. Allow more room or more teams, or remove a rule.</source>
        <translation>Die Suche fand keine Aufteilung, die „%1“ erfüllt und die Regeln einhält, doch es kann eine geben. Erlauben Sie mehr Platz oder mehr Teams, oder entfernen Sie eine Regel.</translation>
    </message>
    <message>
        <source>This is not a PNG picture of at most %1 by %2 pixels.</source>
        <translation>Dies ist kein PNG-Bild mit höchstens %1 mal %2 Pixeln.</translation>
    </message>
    <message numerus="yes">
        <source>%1 are here but have no team yet.</source>
        <translation>
            <numerusform>%1 ist da, hat aber noch kein Team.</numerusform>
            <numerusform>%1 sind da, haben aber noch kein Team.</numerusform>
        </translation>
    </message>
    <message>
        <source>This picture is damaged. Choose another copy of it.</source>
        <translation>Dieses Bild ist beschädigt. Wählen Sie eine andere Kopie davon.</translation>
    </message>
    <message>
        <source>This is not a PNG or JPEG picture. Save the logo as one of those.</source>
        <translation>Dies ist kein PNG- oder JPEG-Bild. Speichern Sie das Logo in einem dieser Formate.</translation>
    </message>
    <message>
        <source>These labels need upright %1 paper. Set the printer to that, or choose other labels.</source>
        <translation>Diese Etiketten brauchen %1-Papier im Hochformat. Stellen Sie den Drucker darauf ein oder wählen Sie andere Etiketten.</translation>
    </message>
    <message>
        <source>Instructions</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>Keep apart</source>
        <translation>Getrennt</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Anwesenheit</translation>
    </message>
    <message>
        <source>For staff only. Do not hand out or display.</source>
        <translation>Nur für das Kollegium. Nicht austeilen oder aushängen.</translation>
    </message>
    <message>
        <source>Cover sheet</source>
        <translation>Vertretungsblatt</translation>
    </message>
    <message>
        <source>Team-mates differ by at most %1. The teams’ gaps add up to %2, the best possible.</source>
        <translation>Im Team beträgt der Abstand höchstens %1. Alle Abstände ergeben %2, besser geht es nicht.</translation>
    </message>
    <message>
        <source>Team-mates differ by at most %1. The teams’ gaps add up to %2, the best found.</source>
        <translation>Im Team beträgt der Abstand höchstens %1. Alle Abstände ergeben %2, das beste gefundene Ergebnis.</translation>
    </message>
    <message>
        <source>Team-mates differ by at most %1. The teams’ gaps add up to %2.</source>
        <translation>Im Team beträgt der Abstand höchstens %1. Alle Abstände ergeben %2.</translation>
    </message>
    <message>
        <source>Two entries have the same id.</source>
        <translation>Zwei Einträge haben dieselbe ID.</translation>
    </message>
    <message>
        <source>A lock belongs to its activity.</source>
        <translation>Eine Fixierung gehört zu ihrer Aktivität.</translation>
    </message>
    <message>
        <source>No activity has this id.</source>
        <translation>Keine Aktivität hat diese ID.</translation>
    </message>
    <message>
        <source>Teams need a number that those of no other activity have.</source>
        <translation>Die Teams brauchen eine Nummer, die die Teams keiner anderen Aktivität haben.</translation>
    </message>
    <message>
        <source>No team has this id.</source>
        <translation>Kein Team hat diese ID.</translation>
    </message>
    <message>
        <source>“%1” was left from an earlier export, and is deleted.</source>
        <translation>„%1“ stammte aus einem früheren Export und ist gelöscht.</translation>
    </message>
    <message>
        <source>“%1” is left from an earlier export. Do not upload it.</source>
        <translation>„%1“ stammt aus einem früheren Export. Laden Sie die Datei nicht hoch.</translation>
    </message>
    <message>
        <source>&amp;Excel workbook…</source>
        <translation>&amp;Excel-Arbeitsmappe…</translation>
    </message>
    <message>
        <source>&amp;Zoom breakout rooms…</source>
        <translation>&amp;Zoom-Breakout-Räume…</translation>
    </message>
    <message>
        <source>Can&amp;vas group set…</source>
        <translation>&amp;Canvas-Gruppensatz…</translation>
    </message>
    <message>
        <source>Row %1 of the column “%2” is longer than the 32,767 characters that a workbook’s cell holds. Shorten it, or export a CSV file.</source>
        <translation>Zeile %1 der Spalte „%2“ ist länger als die 32.767 Zeichen, die eine Zelle einer Arbeitsmappe fasst. Kürzen Sie sie, oder exportieren Sie eine CSV-Datei.</translation>
    </message>
    <message>
        <source>Newer in the backup, and left alone: %1.</source>
        <translation>In der Sicherung neuer und nicht angetastet: %1.</translation>
    </message>
    <message>
        <source>What was there is kept as %1.</source>
        <translation>Der bisherige Stand bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Each id must be higher than the one before it.</source>
        <translation>Jede ID muss höher sein als die vorige.</translation>
    </message>
    <message numerus="yes">
        <source>There must be %Ln item(s) here.</source>
        <translation>
            <numerusform>Hier muss %Ln Eintrag stehen.</numerusform>
            <numerusform>Hier müssen %Ln Einträge stehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The classes are deleted. “%1” also holds other files, which were left as they are.</source>
        <translation>Die Klassen sind gelöscht. „%1“ enthält auch andere Dateien, die unverändert geblieben sind.</translation>
    </message>
    <message>
        <source>Only in the backup: %1.</source>
        <translation>Nur in der Sicherung: %1.</translation>
    </message>
    <message>
        <source>Only here: %1.</source>
        <translation>Nur hier: %1.</translation>
    </message>
    <message>
        <source>%1 (here %2)</source>
        <translation>%1 (hier %2)</translation>
    </message>
    <message>
        <source>Other names: %1.</source>
        <translation>Andere Namen: %1.</translation>
    </message>
    <message>
        <source>Other marks or cells: %1.</source>
        <translation>Andere Wertungen oder Zellen: %1.</translation>
    </message>
    <message>
        <source>The attendance differs.</source>
        <translation>Die Anwesenheit ist verschieden.</translation>
    </message>
    <message>
        <source>%1: the teams differ.</source>
        <translation>%1: Die Teams sind verschieden.</translation>
    </message>
    <message>
        <source>Scores of %1: %2 here, %3 in the backup.</source>
        <translation>Ergebnisse von %1: %2 hier, %3 in der Sicherung.</translation>
    </message>
    <message>
        <source>%1: the games differ.</source>
        <translation>%1: Die Spiele sind verschieden.</translation>
    </message>
    <message>
        <source>Here it is called “%1”.</source>
        <translation>Hier heißt sie „%1“.</translation>
    </message>
    <message>
        <source>The rules differ.</source>
        <translation>Die Regeln sind verschieden.</translation>
    </message>
    <message>
        <source>Past draws: %L1 here, %L2 in the backup.</source>
        <translation>Frühere Auslosungen: %L1 hier, %L2 in der Sicherung.</translation>
    </message>
    <message>
        <source>Only settings or the order of the list differ.</source>
        <translation>Nur Einstellungen oder die Reihenfolge der Liste sind verschieden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s)</source>
        <translation>
            <numerusform>%Ln Ergebnis</numerusform>
            <numerusform>%Ln Ergebnisse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lock(s)</source>
        <translation>
            <numerusform>%Ln Fixierung</numerusform>
            <numerusform>%Ln Fixierungen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>who was where in %Ln finished round(s)</source>
        <translation>
            <numerusform>wer in %Ln beendeten Runde wo war</numerusform>
            <numerusform>wer in %Ln beendeten Runden wo war</numerusform>
        </translation>
    </message>
    <message>
        <source>This would be lost:</source>
        <translation>Das ginge verloren:</translation>
    </message>
    <message>
        <source>The name is missing. Type one, or remove this person.</source>
        <translation>Der Name fehlt. Geben Sie einen ein oder entfernen Sie diese Person.</translation>
    </message>
    <message>
        <source>&amp;Team sheet</source>
        <translation>&amp;Teamübersicht</translation>
    </message>
    <message>
        <source>All teams at a glance, to hang up.</source>
        <translation>Alle Teams auf einen Blick, zum Aushängen.</translation>
    </message>
    <message>
        <source>A–&amp;Z list</source>
        <translation>Liste A–&amp;Z</translation>
    </message>
    <message>
        <source>Everyone looks up their name and finds their team.</source>
        <translation>Alle suchen ihren Namen und finden ihr Team.</translation>
    </message>
    <message>
        <source>&amp;One team a page</source>
        <translation>&amp;Ein Team pro Seite</translation>
    </message>
    <message>
        <source>A sign for each table, or a list for its host.</source>
        <translation>Ein Schild für jeden Tisch oder eine Liste für die Leitung.</translation>
    </message>
    <message>
        <source>Table tents</source>
        <translation>Tischaufsteller</translation>
    </message>
    <message>
        <source>Fold each page in half and stand it on its table. It reads from both sides.</source>
        <translation>Jede Seite in der Mitte falten und auf ihren Tisch stellen. Sie ist von beiden Seiten lesbar.</translation>
    </message>
    <message>
        <source>Route s&amp;lips</source>
        <translation>La&amp;ufzettel</translation>
    </message>
    <message>
        <source>A slip for each person to cut out, with their team in every round.</source>
        <translation>Ein Zettel pro Person zum Ausschneiden, mit dem Team in jeder Runde.</translation>
    </message>
    <message>
        <source>Name &amp;badges</source>
        <translation>Namensschil&amp;der</translation>
    </message>
    <message>
        <source>For sheets of sticky labels. Print at actual size, not “fit to page”.</source>
        <translation>Für Bögen mit Klebeetiketten. In Originalgröße drucken, nicht „An Seite anpassen“.</translation>
    </message>
    <message>
        <source>Co&amp;ver sheet</source>
        <translation>&amp;Vertretungsblatt</translation>
    </message>
    <message>
        <source>For whoever stands in for you: a register, and who to keep apart, but no marks.</source>
        <translation>Für Ihre Vertretung: Anwesenheitsliste und wer getrennt bleiben soll, aber keine Noten.</translation>
    </message>
    <message>
        <source>Private &amp;copy</source>
        <translation>Eigene &amp;Kopie</translation>
    </message>
    <message>
        <source>With ratings, rules and absentees. Keep it to yourself.</source>
        <translation>Mit Wertungen, Regeln und Abwesenden. Nur für Sie.</translation>
    </message>
    <message numerus="yes">
        <source>%n person(s) were imported.</source>
        <translation>
            <numerusform>Eine Person wurde importiert.</numerusform>
            <numerusform>%n Personen wurden importiert.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n person(s) were added.</source>
        <translation>
            <numerusform>Eine Person wurde hinzugefügt.</numerusform>
            <numerusform>%n Personen wurden hinzugefügt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n person(s) have no rating and count as %1.</source>
        <translation>
            <numerusform>1 Person hat keine Wertung und zählt als %1.</numerusform>
            <numerusform>%n Personen haben keine Wertung und zählen als %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) meet again, counting earlier teams.</source>
        <translation>
            <numerusform>1 Paar trifft sich erneut, frühere Teams mitgezählt.</numerusform>
            <numerusform>%Ln Paare treffen sich erneut, frühere Teams mitgezählt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) meet twice.</source>
        <translation>
            <numerusform>1 Paar trifft sich zweimal.</numerusform>
            <numerusform>%Ln Paare treffen sich zweimal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) meet more than once, none more than %1 times.</source>
        <translation>
            <numerusform>1 Paar trifft sich %1-mal.</numerusform>
            <numerusform>%Ln Paare treffen sich mehrmals, keines öfter als %1-mal.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) have met before.</source>
        <translation>
            <numerusform>1 Paar war schon einmal zusammen.</numerusform>
            <numerusform>%Ln Paare waren schon einmal zusammen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s) are broken.</source>
        <translation>
            <numerusform>Eine Regel ist verletzt.</numerusform>
            <numerusform>%Ln Regeln sind verletzt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Another team is called “%1”. Choose a name of its own.</source>
        <translation>Ein anderes Team heißt schon „%1“. Wählen Sie einen eigenen Namen.</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Angaben</translation>
    </message>
    <message>
        <source>It stands above the first team.</source>
        <translation>Sie steht über dem ersten Team.</translation>
    </message>
    <message>
        <source>It is no name.</source>
        <translation>Das ist kein Name.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln past draw(s) in the history</source>
        <translation>
            <numerusform>%Ln frühere Auslosung im Verlauf</numerusform>
            <numerusform>%Ln frühere Auslosungen im Verlauf</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a team</source>
        <translation>Team hinzufügen</translation>
    </message>
    <message>
        <source>Remove a team</source>
        <translation>Team entfernen</translation>
    </message>
    <message>
        <source>Move a card</source>
        <translation>Karte verschieben</translation>
    </message>
    <message>
        <source>Start with empty teams</source>
        <translation>Mit leeren Teams beginnen</translation>
    </message>
    <message>
        <source>Name the teams</source>
        <translation>Teams benennen</translation>
    </message>
    <message>
        <source>Change names and colours</source>
        <translation>Namen und Farben ändern</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln Team</numerusform>
            <numerusform>%Ln Teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s)</source>
        <translation>
            <numerusform>%Ln Person</numerusform>
            <numerusform>%Ln Personen</numerusform>
        </translation>
    </message>
    <message>
        <source>One moment…</source>
        <translation>Einen Moment…</translation>
    </message>
    <message>
        <source>Email</source>
        <translation>E-Mail</translation>
    </message>
    <message>
        <source>the column “%1”</source>
        <translation>die Spalte „%1“</translation>
    </message>
    <message>
        <source>the marks that it goes by</source>
        <translation>die Wertungen, nach denen sie sich richtet</translation>
    </message>
    <message>
        <source>Not in the backup, since they are saved in another folder: %1.</source>
        <translation>Nicht in der Sicherung, weil sie in einem anderen Ordner liegen: %1.</translation>
    </message>
    <message>
        <source>lock %1 in “%2”</source>
        <translation>%1 in „%2“ fixieren</translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n team(s).</source>
        <translation>
            <numerusform>%1 in einem Team.</numerusform>
            <numerusform>%1 in %n Teams.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is not written like the other marks. Write them all in one way.</source>
        <translation>„%1“ ist anders geschrieben als die übrigen Wertungen. Schreiben Sie alle auf dieselbe Weise.</translation>
    </message>
    <message>
        <source>The choices name nearly as many topics as there are people. Is this the right column?</source>
        <translation>Die Wahlen nennen fast so viele Themen, wie es Personen gibt. Ist das die richtige Spalte?</translation>
    </message>
    <message>
        <source>A later message has this list again.</source>
        <translation>Eine spätere Nachricht enthält diese Liste noch einmal.</translation>
    </message>
    <message>
        <source>These are replies in a chat, so their senders are read as the people.</source>
        <translation>Das sind Antworten in einem Chat, daher werden ihre Absender als Personen gelesen.</translation>
    </message>
    <message>
        <source>Read as here, though they wrote neither yes nor no: %1.</source>
        <translation>Als anwesend gelesen, obwohl weder Ja noch Nein geschrieben wurde: %1.</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>Hidden columns are left out: %1. To read one, choose it or unhide it.</source>
        <translation>Ausgeblendete Spalten werden ausgelassen: %1. Zum Lesen eine davon auswählen oder einblenden.</translation>
    </message>
    <message>
        <source>Marked absent as staff, going by the column “%1”: %2.</source>
        <translation>Laut der Spalte „%1“ Lehr- oder Betreuungspersonal und daher als abwesend markiert: %2.</translation>
    </message>
    <message>
        <source>About %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) not found</source>
        <translation>
            <numerusform>%Ln Name nicht gefunden</numerusform>
            <numerusform>%Ln Namen nicht gefunden</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 fits nobody on the list.</source>
        <translation>%1 passt zu niemandem auf der Liste.</translation>
    </message>
    <message>
        <source>%1: did you mean %2?</source>
        <translation>%1: Meinten Sie %2?</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Left out for lack of an email, which must be one plain address: %1. Place them by hand in Zoom.</source>
        <translation>Ausgelassen, da keine einzelne, einfache E-Mail-Adresse vorliegt: %1. Teilen Sie sie in Zoom von Hand ein.</translation>
    </message>
    <message>
        <source>Is there a mark or a remark in %1? Everyone will see all of a name.</source>
        <translation>Steckt in %1 eine Note oder Bemerkung? Alle sehen den ganzen Namen.</translation>
    </message>
    <message>
        <source>Numbers, times or grades</source>
        <translation>Zahlen, Zeiten oder Noten</translation>
    </message>
    <message>
        <source>A category, such as Sales</source>
        <translation>Eine Kategorie, etwa Vertrieb</translation>
    </message>
    <message>
        <source>Yes or no</source>
        <translation>Ja oder nein</translation>
    </message>
    <message>
        <source>Several values, such as English; Spanish</source>
        <translation>Mehrere Werte, etwa Englisch; Spanisch</translation>
    </message>
    <message>
        <source>A ranking, the best first</source>
        <translation>Eine Rangfolge, das Beste zuerst</translation>
    </message>
    <message>
        <source>People on this list</source>
        <translation>Personen dieser Liste</translation>
    </message>
    <message>
        <source>Text, for no rule</source>
        <translation>Text, für keine Regel</translation>
    </message>
    <message>
        <source>number</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>grade</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>category</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>yes or no</source>
        <translation>ja oder nein</translation>
    </message>
    <message>
        <source>several values</source>
        <translation>mehrere Werte</translation>
    </message>
    <message>
        <source>ranking</source>
        <translation>Rangfolge</translation>
    </message>
    <message>
        <source>people</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>the right column?</source>
        <translation>die richtige Spalte?</translation>
    </message>
    <message>
        <source>Mix one value</source>
        <translation>Einen Wert mischen</translation>
    </message>
    <message>
        <source>Saved as classes: %1.</source>
        <translation>Als Klassen gespeichert: %1.</translation>
    </message>
    <message>
        <source>Updated: %1.</source>
        <translation>Aktualisiert: %1.</translation>
    </message>
    <message>
        <source>“%1” is not updated, since it would lose something. Open it, and update it alone.</source>
        <translation>„%1“ wird nicht aktualisiert, da etwas verloren ginge. Öffnen Sie die Klasse und aktualisieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>Import people</source>
        <translation>Personen importieren</translation>
    </message>
    <message>
        <source>Without “A friend each”, totals could differ by %1 instead of %2.</source>
        <translation>Ohne die Freundeswünsche könnten die Summen um %1 statt um %2 abweichen.</translation>
    </message>
    <message>
        <source>Without “A friend each”, averages could differ by %1 instead of %2.</source>
        <translation>Ohne die Freundeswünsche könnten die Durchschnitte um %1 statt um %2 abweichen.</translation>
    </message>
    <message>
        <source>Without “A friend each”, team-mates would meet again %L1 times instead of %L2.</source>
        <translation>Ohne die Freundeswünsche träfen sich Teamkollegen %L1-mal statt %L2-mal wieder.</translation>
    </message>
    <message>
        <source>A little evenness was given up for new team-mates.</source>
        <translation>Für neue Teamkollegen ist es etwas weniger ausgeglichen.</translation>
    </message>
    <message>
        <source>Totals differ by %1, for new team-mates (%2 is possible).</source>
        <translation>Die Summen weichen um %1 ab, für neue Teamkollegen (%2 ist möglich).</translation>
    </message>
    <message>
        <source>Averages differ by %1, for new team-mates (%2 is possible).</source>
        <translation>Die Durchschnitte weichen um %1 ab, für neue Teamkollegen (%2 ist möglich).</translation>
    </message>
    <message>
        <source>Totals differ by %1, for other teams (%2 is possible).</source>
        <translation>Die Summen weichen um %1 ab, für andere Teams (%2 ist möglich).</translation>
    </message>
    <message>
        <source>Averages differ by %1, for other teams (%2 is possible).</source>
        <translation>Die Durchschnitte weichen um %1 ab, für andere Teams (%2 ist möglich).</translation>
    </message>
    <message>
        <source>A little closeness was given up for new team-mates.</source>
        <translation>Für neue Teamkollegen liegt das Niveau etwas weiter auseinander.</translation>
    </message>
    <message>
        <source>With these team sizes, meetings cannot be spread more evenly.</source>
        <translation>Bei diesen Teamgrößen lassen sich die Begegnungen nicht gleichmäßiger verteilen.</translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln team(s))</source>
        <translation>
            <numerusform>%1 (%Ln Team)</numerusform>
            <numerusform>%1 (%Ln Teams)</numerusform>
        </translation>
    </message>
    <message>
        <source>No place that keeps the rules was found in every round for %1. Shuffle again, or move them by hand.</source>
        <translation>Für %1 fand sich nicht in jeder Runde ein Platz, der die Regeln einhält. Mischen Sie neu, oder verschieben Sie von Hand.</translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln team(s) without</source>
        <translation>
            <numerusform>%1: %Ln Team ohne</numerusform>
            <numerusform>%1: %Ln Teams ohne</numerusform>
        </translation>
    </message>
    <message>
        <source>Girls and boys mixed</source>
        <translation>Mädchen und Jungen gemischt</translation>
    </message>
    <message>
        <source>the teams that you locked</source>
        <translation>die Teams, die Sie fixiert haben</translation>
    </message>
    <message>
        <source>These teams were made for other sizes.</source>
        <translation>Diese Teams wurden für andere Größen gebildet.</translation>
    </message>
    <message>
        <source>These teams were made for other sizes. You now ask for %1.</source>
        <translation>Diese Teams wurden für andere Größen gebildet. Jetzt gewünscht: %1.</translation>
    </message>
    <message>
        <source>These teams were drawn with other settings.</source>
        <translation>Diese Teams wurden mit anderen Einstellungen gelost.</translation>
    </message>
    <message numerus="yes">
        <source>These teams are for %Ln round(s).</source>
        <translation>
            <numerusform>Diese Teams gelten für %Ln Runde.</numerusform>
            <numerusform>Diese Teams gelten für %Ln Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>These teams were made before the rules changed.</source>
        <translation>Diese Teams entstanden, bevor sich die Regeln änderten.</translation>
    </message>
    <message>
        <source>Attendance has changed since these teams were made.</source>
        <translation>Die Anwesenheit hat sich geändert, seit diese Teams gebildet wurden.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) apart</source>
        <translation>
            <numerusform>%Ln Gruppe getrennt</numerusform>
            <numerusform>%Ln Gruppen getrennt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) together</source>
        <translation>
            <numerusform>%Ln Gruppe zusammen</numerusform>
            <numerusform>%Ln Gruppen zusammen</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 apart</source>
        <translation>%1 getrennt</translation>
    </message>
    <message>
        <source>%1 together</source>
        <translation>%1 zusammen</translation>
    </message>
    <message>
        <source>Not apart: %1</source>
        <translation>Nicht getrennt: %1</translation>
    </message>
    <message>
        <source>Not together: %1</source>
        <translation>Nicht zusammen: %1</translation>
    </message>
    <message>
        <source>A leader each</source>
        <translation>Je eine Leitung</translation>
    </message>
    <message>
        <source>Leaders go to different teams.</source>
        <translation>Wer leitet, kommt in verschiedene Teams.</translation>
    </message>
    <message>
        <source>Leaders take turns</source>
        <translation>Leitung reihum</translation>
    </message>
    <message>
        <source>Each draw picks those who have led least, by the teams that were handed out.</source>
        <translation>Jede Auslosung wählt die, die in den ausgegebenen Teams am seltensten geleitet haben.</translation>
    </message>
    <message>
        <source>Without a leader: %1.</source>
        <translation>Ohne Leitung: %1.</translation>
    </message>
    <message>
        <source>With another leader: %1.</source>
        <translation>Mit einer weiteren Leitung: %1.</translation>
    </message>
    <message>
        <source>Leaders uneven</source>
        <translation>Leitung ungleich verteilt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s) without a leader</source>
        <translation>
            <numerusform>%Ln Team ohne Leitung</numerusform>
            <numerusform>%Ln Teams ohne Leitung</numerusform>
        </translation>
    </message>
    <message>
        <source>New team-mates</source>
        <translation>Neue Mitspieler</translation>
    </message>
    <message>
        <source>Teams that you present, print, copy or export are remembered, and so are those on the cards when you close the class. Later draws avoid the same team-mates.</source>
        <translation>Teams, die Sie zeigen, drucken, kopieren oder exportieren, werden festgehalten, ebenso die auf den Karten, wenn Sie die Klasse schließen. Spätere Auslosungen meiden dieselben Mitspieler.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) met before</source>
        <translation>
            <numerusform>%Ln Paar schon zusammen</numerusform>
            <numerusform>%Ln Paare schon zusammen</numerusform>
        </translation>
    </message>
    <message>
        <source>All teams locked</source>
        <translation>Alle Teams fixiert</translation>
    </message>
    <message>
        <source>Absentees come back to their team, and newcomers are seated. A new draw asks first.</source>
        <translation>Wer fehlte, kommt in sein Team zurück, und Neue bekommen einen Platz. Vor einer neuen Auslosung wird gefragt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked</source>
        <translation>
            <numerusform>%Ln fixiert</numerusform>
            <numerusform>%Ln fixiert</numerusform>
        </translation>
    </message>
    <message>
        <source>No draw moves %1.</source>
        <translation>Keine Auslosung verschiebt %1.</translation>
    </message>
    <message>
        <source>Locked in another team than here: %1.</source>
        <translation>In einem anderen Team fixiert als hier: %1.</translation>
    </message>
    <message>
        <source>The people on one line go to different teams. Type them, or click their names.</source>
        <translation>Wer in einer Zeile steht, kommt in verschiedene Teams. Tippen Sie die Namen, oder klicken Sie sie an.</translation>
    </message>
    <message>
        <source>The people on one line go to the same team. Type them, or click their names.</source>
        <translation>Wer in einer Zeile steht, kommt ins selbe Team. Tippen Sie die Namen, oder klicken Sie sie an.</translation>
    </message>
    <message>
        <source>Hand out the teams</source>
        <translation>Teams ausgeben</translation>
    </message>
    <message>
        <source>rule</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>That is the best possible beside the other rules.</source>
        <translation>Neben den anderen Regeln geht es nicht besser.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln Regel</numerusform>
            <numerusform>%Ln Regeln</numerusform>
        </translation>
    </message>
    <message>
        <source>Without anyone who has “%1”: %2.</source>
        <translation>Ohne jemanden mit „%1“: %2.</translation>
    </message>
    <message>
        <source>That is more than one class can hold. The limit is %L1 people.</source>
        <translation>Das ist mehr, als eine Klasse fasst. Die Grenze liegt bei %L1 Personen.</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>Klasse</translation>
    </message>
    <message>
        <source>%1 groups need at least %2 teams. Choose more teams, or fewer groups.</source>
        <translation>%1 Gruppen brauchen mindestens %2 Teams. Wählen Sie mehr Teams oder weniger Gruppen.</translation>
    </message>
    <message>
        <source>Type the score as two whole numbers up to %1, such as 21-15.</source>
        <translation>Geben Sie das Ergebnis als zwei ganze Zahlen bis %1 ein, etwa 21-15.</translation>
    </message>
    <message>
        <source>Each of these games needs a score before the next round.</source>
        <translation>Jedes dieser Spiele braucht vor der nächsten Runde ein Ergebnis.</translation>
    </message>
    <message>
        <source>That is more than the limit of %L1 games.</source>
        <translation>Das überschreitet die Grenze von %L1 Spielen.</translation>
    </message>
    <message>
        <source>Enter the scores first, since the next round comes from the table.</source>
        <translation>Tragen Sie zuerst die Ergebnisse ein, denn die nächste Runde folgt aus der Tabelle.</translation>
    </message>
    <message>
        <source>Play-off</source>
        <translation>Qualifikation</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Halbfinale</translation>
    </message>
    <message>
        <source>Finals</source>
        <translation>Finalspiele</translation>
    </message>
    <message>
        <source>Games for places</source>
        <translation>Platzierungsspiele</translation>
    </message>
    <message>
        <source>Semi-final</source>
        <translation>Halbfinale</translation>
    </message>
    <message>
        <source>For places %1 to %2</source>
        <translation>Um Platz %1 bis %2</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>For place %1</source>
        <translation>Um Platz %1</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Gruppe %1</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gewinnt</translation>
    </message>
    <message>
        <source>The circuit is over</source>
        <translation>Der Zirkel ist zu Ende</translation>
    </message>
    <message>
        <source>%1 s of work, %2 s of rest.</source>
        <translation>%1 s Belastung, %2 s Pause.</translation>
    </message>
    <message>
        <source>Extra points</source>
        <translation>Extrapunkte</translation>
    </message>
    <message>
        <source>Extra</source>
        <translation>Extra</translation>
    </message>
    <message>
        <source>Move to another class</source>
        <translation>In eine andere Klasse verschieben</translation>
    </message>
    <message>
        <source>Move to another &amp;class</source>
        <translation>In eine andere Kla&amp;sse verschieben</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Enter a score</source>
        <translation>Ergebnis eintragen</translation>
    </message>
    <message>
        <source>Clear a score</source>
        <translation>Ergebnis löschen</translation>
    </message>
    <message>
        <source>%1 and %2 drew %3. Who won?</source>
        <translation>%1 und %2 haben %3 gespielt. Wer hat gewonnen?</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Vorige Runde</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Show the winner</source>
        <translation>Sieger zeigen</translation>
    </message>
    <message>
        <source>Winner: %1</source>
        <translation>Sieger: %1</translation>
    </message>
    <message>
        <source>No game has a score.</source>
        <translation>Kein Spiel hat ein Ergebnis.</translation>
    </message>
    <message>
        <source>Winner</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Winners</source>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>For the &amp;field</source>
        <translation>Für den &amp;Platz</translation>
    </message>
    <message>
        <source>The teams, who plays whom, and boxes for the scores.</source>
        <translation>Die Teams, wer gegen wen spielt, und Kästchen für die Ergebnisse.</translation>
    </message>
    <message>
        <source>Break</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>The final needs a score before there is a winner.</source>
        <translation>Das Finale braucht ein Ergebnis, bevor es einen Sieger gibt.</translation>
    </message>
    <message>
        <source>A break has no teams, and a class needs an activity that is no break.</source>
        <translation>Eine Pause hat keine Teams, und eine Klasse braucht eine Aktivität, die keine Pause ist.</translation>
    </message>
    <message>
        <source>“%1” is not a length. Type the minutes of one round, such as 20.</source>
        <translation>„%1“ ist keine Dauer. Geben Sie die Minuten einer Runde ein, etwa 20.</translation>
    </message>
    <message>
        <source>They have this topic in another round too: %1.</source>
        <translation>Dieses Thema haben auch in einer anderen Runde: %1.</translation>
    </message>
    <message>
        <source>Seated: %1.</source>
        <translation>Eingeteilt: %1.</translation>
    </message>
    <message>
        <source>Moved: %1.</source>
        <translation>Verschoben: %1.</translation>
    </message>
    <message>
        <source>Nobody had to move.</source>
        <translation>Niemand musste wechseln.</translation>
    </message>
    <message>
        <source>All others stay where they are.</source>
        <translation>Alle anderen bleiben, wo sie sind.</translation>
    </message>
    <message>
        <source>No different topics for each round were found that keep all rules. Remove a rule, or add places.</source>
        <translation>Es wurden keine wechselnden Themen gefunden, die alle Regeln einhalten. Entfernen Sie eine Regel, oder schaffen Sie Plätze.</translation>
    </message>
    <message>
        <source>Everyone has a different topic in each round. Over all rounds, no plan does better on the choices.</source>
        <translation>Alle haben in jeder Runde ein anderes Thema. Über alle Runden erfüllt kein Plan die Wünsche besser.</translation>
    </message>
    <message>
        <source>Everyone has a different topic in each round. These are the best choices that were found.</source>
        <translation>Alle haben in jeder Runde ein anderes Thema. Das ist die beste gefundene Verteilung.</translation>
    </message>
    <message>
        <source>A different topic in each of %1 rounds needs at least %1 topics, but there are %2. Choose fewer rounds.</source>
        <translation>Ein anderes Thema in jeder von %1 Runden braucht mindestens %1 Themen, es gibt aber %2. Wählen Sie weniger Runden.</translation>
    </message>
    <message>
        <source>For several rounds, people times topics may be at most %L1. Draw one round.</source>
        <translation>Bei mehreren Runden darf Personen mal Themen höchstens %L1 ergeben. Losen Sie eine Runde aus.</translation>
    </message>
    <message>
        <source>The search ended before everyone had a different topic in each round. Add places, or choose fewer rounds.</source>
        <translation>Die Suche endete, bevor alle in jeder Runde ein anderes Thema hatten. Schaffen Sie Plätze, oder wählen Sie weniger Runden.</translation>
    </message>
    <message>
        <source>The places do not give everyone a different topic in each round. Add places, or choose fewer rounds.</source>
        <translation>Die Plätze reichen nicht für ein anderes Thema in jeder Runde. Schaffen Sie Plätze, oder wählen Sie weniger Runden.</translation>
    </message>
    <message>
        <source>%L1 per team</source>
        <translation>%L1 je Team</translation>
    </message>
    <message>
        <source>by choice</source>
        <translation>nach Wahl</translation>
    </message>
    <message>
        <source>%L1 rounds</source>
        <translation>%L1 Runden</translation>
    </message>
    <message>
        <source>no teams yet</source>
        <translation>noch keine Teams</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>veraltet</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>locked</source>
        <translation>fixiert</translation>
    </message>
    <message>
        <source>done</source>
        <translation>vorbei</translation>
    </message>
    <message>
        <source>no teams needed</source>
        <translation>ohne Teams</translation>
    </message>
    <message>
        <source>It creates the teams of %1.</source>
        <translation>Es bildet die Teams von %1.</translation>
    </message>
    <message>
        <source>It replaces the teams of %1.</source>
        <translation>Es ersetzt die Teams von %1.</translation>
    </message>
    <message>
        <source>It moves as few as it can in %1.</source>
        <translation>Es verschiebt möglichst wenige in %1.</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>Gastgeber</translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s) of later games, since other teams now play in them</source>
        <translation>
            <numerusform>%Ln Ergebnis eines späteren Spiels, in dem nun andere Teams spielen</numerusform>
            <numerusform>%Ln Ergebnisse späterer Spiele, in denen nun andere Teams spielen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the teams on %Ln printed slip(s) or badge(s)</source>
        <translation>
            <numerusform>die Teams auf %Ln gedruckten Laufzettel oder Namensschild</numerusform>
            <numerusform>die Teams auf %Ln gedruckten Laufzetteln oder Namensschildern</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %L2</source>
        <translation>%1 zu %L2</translation>
    </message>
    <message>
        <source>%1 of %L2 to %L3</source>
        <translation>%1 zu %L2 bis %L3</translation>
    </message>
    <message>
        <source>Rounds at %1</source>
        <translation>Runden um %1</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>Move %1 to %2? To take that back, move them again from there.</source>
        <translation>%1 nach %2 verschieben? Rückgängig geht das nur durch erneutes Verschieben von dort.</translation>
    </message>
    <message>
        <source>Run sheet</source>
        <translation>Ablaufplan</translation>
    </message>
    <message>
        <source>R&amp;un sheet</source>
        <translation>Ablau&amp;fplan</translation>
    </message>
    <message>
        <source>The day on one page, for whoever runs it.</source>
        <translation>Der Tag auf einer Seite, für die Moderation.</translation>
    </message>
    <message>
        <source>%1: The places and the rules leave no seat for %2. Add places or a team, or move them by hand.</source>
        <translation>%1: Plätze und Regeln lassen keinen Platz für %2. Fügen Sie Plätze oder ein Team hinzu, oder verschieben Sie von Hand.</translation>
    </message>
    <message>
        <source>Round %1: %2</source>
        <translation>Runde %1: %2</translation>
    </message>
    <message>
        <source>if possible</source>
        <extracomment>After the names on a line of the rule editor.</extracomment>
        <translation>wenn möglich</translation>
    </message>
    <message>
        <source>Type a colon and their teams after %1, or click the teams.</source>
        <translation>Tippen Sie nach %1 einen Doppelpunkt und die Teams oder klicken Sie die Teams an.</translation>
    </message>
    <message>
        <source>A rule needs two people. Type a comma and another name after %1.</source>
        <translation>Eine Regel braucht zwei Personen. Geben Sie nach %1 ein Komma und einen weiteren Namen ein.</translation>
    </message>
    <message>
        <source>Type a colon after %1, and then those whom they should meet.</source>
        <translation>Tippen Sie nach %1 einen Doppelpunkt und dann, wen diese Person treffen soll.</translation>
    </message>
    <message>
        <source>“%1” is not one name, a colon and other names. Type it like this: Ava: Ben, Cy</source>
        <translation>„%1“ ist nicht ein Name, ein Doppelpunkt und weitere Namen. Tippen Sie es so: Ava: Ben, Cy</translation>
    </message>
    <message>
        <source>“%1” is a break, and has no teams. Choose another activity.</source>
        <translation>„%1“ ist eine Pause und hat keine Teams. Wählen Sie eine andere Aktivität.</translation>
    </message>
    <message>
        <source>Activities cannot be built on each other in a circle, as they would be with “%1”. Choose another activity.</source>
        <translation>Aktivitäten können nicht im Kreis aufeinander aufbauen, wie es mit „%1“ der Fall wäre. Wählen Sie eine andere Aktivität.</translation>
    </message>
    <message>
        <source>Teams across those of another activity are one of its options.</source>
        <translation>Teams quer zu denen einer anderen Aktivität gehören zu den Optionen.</translation>
    </message>
    <message>
        <source>Join the teams of “%1”</source>
        <translation>Teams aus „%1“ zusammenlegen</translation>
    </message>
    <message>
        <source>Across the teams of “%1”</source>
        <translation>Quer zu den Teams von „%1“</translation>
    </message>
    <message>
        <source>The teams of “%1” again</source>
        <translation>Wieder die Teams von „%1“</translation>
    </message>
    <message>
        <source>Keep together</source>
        <translation>Zusammen</translation>
    </message>
    <message>
        <source>One group a line, with commas between names</source>
        <translation>Eine Gruppe pro Zeile, Namen mit Kommas</translation>
    </message>
    <message>
        <source>keep %1 together if possible</source>
        <translation>%1 möglichst zusammenlassen</translation>
    </message>
    <message>
        <source>%1 together if possible</source>
        <translation>%1 möglichst zusammen</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) together if possible</source>
        <translation>
            <numerusform>%Ln Gruppe möglichst zusammen</numerusform>
            <numerusform>%Ln Gruppen möglichst zusammen</numerusform>
        </translation>
    </message>
    <message>
        <source>A line with “if possible” gives way to the sizes and to the other lines.</source>
        <translation>Eine Zeile mit „wenn möglich“ weicht den Teamgrößen und den anderen Zeilen.</translation>
    </message>
    <message>
        <source>keep %1 apart if possible</source>
        <translation>%1 möglichst trennen</translation>
    </message>
    <message>
        <source>%1 apart if possible</source>
        <translation>%1 möglichst getrennt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) apart if possible</source>
        <translation>
            <numerusform>%Ln Gruppe möglichst getrennt</numerusform>
            <numerusform>%Ln Gruppen möglichst getrennt</numerusform>
        </translation>
    </message>
    <message>
        <source>let %1 meet %2</source>
        <translation>%1 mit %2 zusammenbringen</translation>
    </message>
    <message>
        <source>Never meet: %1</source>
        <translation>Treffen sich nie: %1</translation>
    </message>
    <message>
        <source>%1 meets %2</source>
        <translation>%1 trifft %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s) on who meets</source>
        <translation>
            <numerusform>%Ln Regel, wer sich trifft</numerusform>
            <numerusform>%Ln Regeln, wer sich trifft</numerusform>
        </translation>
    </message>
    <message>
        <source>The first person on a line shares a team with each of the others, in some round of the activity or the day. Type them, or click their names.</source>
        <translation>Die erste Person einer Zeile ist mit jeder der anderen in einer Runde der Aktivität oder des Tages im selben Team. Tippen Sie die Namen oder klicken Sie sie an.</translation>
    </message>
    <message>
        <source>Meet at least once</source>
        <translation>Mindestens einmal treffen</translation>
    </message>
    <message>
        <source>Such as Ava: Ben, Cy</source>
        <translation>Etwa Ava: Ben, Cy</translation>
    </message>
    <message>
        <source>keep %1 in %2</source>
        <translation>%1 nur in %2 einteilen</translation>
    </message>
    <message>
        <source>In another team: %1</source>
        <translation>In einem anderen Team: %1</translation>
    </message>
    <message>
        <source>%1 only in %2</source>
        <translation>%1 nur in %2</translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s) on teams</source>
        <translation>
            <numerusform>%Ln Regel zu erlaubten Teams</numerusform>
            <numerusform>%Ln Regeln zu erlaubten Teams</numerusform>
        </translation>
    </message>
    <message>
        <source>The people on a line go to one of the teams after the colon. Type them, or click their names.</source>
        <translation>Die Personen einer Zeile kommen in eines der Teams nach dem Doppelpunkt. Tippen Sie die Namen oder klicken Sie sie an.</translation>
    </message>
    <message>
        <source>Only in these teams</source>
        <translation>Nur in diesen Teams</translation>
    </message>
    <message>
        <source>Such as Ava: 1, 2</source>
        <translation>Etwa Ava: 1, 2</translation>
    </message>
    <message>
        <source>spread %1 over the teams</source>
        <translation>%1 auf die Teams verteilen</translation>
    </message>
    <message>
        <source>Could be spread better: %1</source>
        <translation>Ließe sich besser verteilen: %1</translation>
    </message>
    <message>
        <source>These teams are built on those of “%1”, which has none yet. Create those first, or all teams of the day.</source>
        <translation>Diese Teams bauen auf denen von „%1“ auf, die es noch nicht gibt. Bilden Sie zuerst jene oder alle Teams des Tages.</translation>
    </message>
    <message>
        <source>“%1” in a rule is no team. Type a team’s name, colour or number.</source>
        <translation>„%1“ in einer Regel ist kein Team. Tippen Sie den Namen, die Farbe oder die Nummer eines Teams.</translation>
    </message>
    <message>
        <source>A rule says to %1, but there is no such team now. Change the rule, or make more teams.</source>
        <translation>Eine Regel verlangt: %1. Ein solches Team gibt es jetzt nicht. Ändern Sie die Regel oder bilden Sie mehr Teams.</translation>
    </message>
    <message>
        <source>Rules that can give way may name at most %L1 pairs. Mix a column instead, or make the groups smaller.</source>
        <translation>Regeln, die nachgeben können, dürfen höchstens %L1 Paare nennen. Mischen Sie stattdessen eine Spalte oder verkleinern Sie die Gruppen.</translation>
    </message>
    <message>
        <source>Rule kept</source>
        <translation>Regel eingehalten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s)</source>
        <translation>
            <numerusform>%Ln Paar</numerusform>
            <numerusform>%Ln Paare</numerusform>
        </translation>
    </message>
    <message>
        <source>That many is unavoidable, without giving up the sizes or another rule.</source>
        <translation>So viele sind unvermeidlich, wenn die Größen und die anderen Regeln gelten sollen.</translation>
    </message>
    <message>
        <source>These teams no longer fit those of “%1”.</source>
        <translation>Diese Teams passen nicht mehr zu denen von „%1“.</translation>
    </message>
    <message>
        <source>These teams are out of date.</source>
        <translation>Diese Teams sind nicht mehr aktuell.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln andere Person</numerusform>
            <numerusform>%Ln andere</numerusform>
        </translation>
    </message>
    <message>
        <source>unavoidable</source>
        <translation>unvermeidlich</translation>
    </message>
    <message>
        <source>Each of those teams stays whole, and as many people as possible keep their colour.</source>
        <translation>Jedes dieser Teams bleibt ganz, und möglichst viele behalten ihre Farbe.</translation>
    </message>
    <message>
        <source>Each team gets one person, or an even share, from each of those teams.</source>
        <translation>Jedes Team bekommt aus jedem dieser Teams eine Person oder einen gleichen Anteil.</translation>
    </message>
    <message>
        <source>The same teams under the same names.</source>
        <translation>Dieselben Teams unter denselben Namen.</translation>
    </message>
    <message>
        <source>“%1” has no teams yet.</source>
        <translation>„%1“ hat noch keine Teams.</translation>
    </message>
    <message>
        <source>Join the teams of</source>
        <translation>Teams zusammenlegen aus</translation>
    </message>
    <message>
        <source>Go across the teams of</source>
        <translation>Quer zu den Teams von</translation>
    </message>
    <message>
        <source>Use again the teams of</source>
        <translation>Wieder die Teams von</translation>
    </message>
    <message>
        <source>“%1” could not be replaced (%2). If it is open in another program, such as Excel, close it there. Or choose another name.</source>
        <translation>„%1“ konnte nicht ersetzt werden (%2). Falls die Datei in einem anderen Programm wie Excel geöffnet ist, schließen Sie sie dort. Oder wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>keep the joined team of %1 whole</source>
        <translation>das übernommene Team aus %1 ganz lassen</translation>
    </message>
    <message>
        <source>its link to the teams that it is built on (its own teams stay)</source>
        <translation>die Verbindung zu den Teams, auf denen sie aufbaut (ihre eigenen Teams bleiben)</translation>
    </message>
    <message>
        <source>Choices missed for %1</source>
        <translation>Wünsche verfehlt bei %1</translation>
    </message>
    <message numerus="yes">
        <source>Result, with no score for %Ln game(s)</source>
        <translation>
            <numerusform>Ergebnis, ohne Spielstand für %Ln Spiel</numerusform>
            <numerusform>Ergebnis, ohne Spielstand für %Ln Spiele</numerusform>
        </translation>
    </message>
    <message>
        <source>These teams were made before the choices or the rules changed.</source>
        <translation>Diese Teams wurden gebildet, bevor sich die Wahlen oder die Regeln geändert haben.</translation>
    </message>
    <message>
        <source>If “%1” and “%2” are one topic, spell them alike in the table.</source>
        <translation>Wenn „%1“ und „%2“ ein Thema sind, schreiben Sie sie in der Tabelle gleich.</translation>
    </message>
    <message>
        <source>It is merged with row %1, which has the same name and email.</source>
        <translation>Sie wird mit Zeile %1 zusammengeführt, die denselben Namen und dieselbe E-Mail-Adresse hat.</translation>
    </message>
    <message>
        <source>Row %1, “%2”, is no further person. %3</source>
        <translation>Zeile %1, „%2“, ist keine weitere Person. %3</translation>
    </message>
</context>
<context>
    <name>fairteams::WallGames</name>
    <message>
        <source>Next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>These games have their scores. Change one with − and +, or go on.</source>
        <translation>Diese Spiele haben Ergebnisse. Ändern Sie eines mit − und +, oder gehen Sie weiter.</translation>
    </message>
</context>
<context>
    <name>fairteams::Welcome</name>
    <message>
        <source>Try an example</source>
        <translation>Beispiel testen</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Paste your names to begin</source>
        <translation>Fügen Sie zuerst Ihre Namen ein</translation>
    </message>
    <message>
        <source>Your teams will appear here</source>
        <translation>Hier erscheinen Ihre Teams</translation>
    </message>
    <message>
        <source>Choose the number of teams above, then press “Create teams”.</source>
        <translation>Wählen Sie oben die Zahl der Teams und drücken Sie dann „Teams bilden“.</translation>
    </message>
    <message>
        <source>Start with empty teams</source>
        <translation>Mit leeren Teams beginnen</translation>
    </message>
    <message>
        <source>Everyone waits, for you to drag them into the teams.</source>
        <translation>Alle warten darauf, dass Sie sie in die Teams ziehen.</translation>
    </message>
    <message>
        <source>Paste names</source>
        <translation>Namen einfügen</translation>
    </message>
    <message>
        <source>Copy them from any list or spreadsheet, or type one on each line on the left.
Nothing leaves this computer.</source>
        <translation>Kopieren Sie sie aus einer Liste oder Tabelle, oder tippen Sie links einen Namen pro Zeile.
Nichts verlässt diesen Computer.</translation>
    </message>
</context>
<context>
    <name>fairteams::WishBox</name>
    <message>
        <source>Wishes</source>
        <translation>Wünsche</translation>
    </message>
    <message>
        <source>One wish on each line, such as Ava: Ben, Cy</source>
        <translation>Ein Wunsch pro Zeile, etwa Ava: Ben, Cy</translation>
    </message>
    <message>
        <source>Edit the rules</source>
        <translation>Regeln bearbeiten</translation>
    </message>
</context>
</TS>
