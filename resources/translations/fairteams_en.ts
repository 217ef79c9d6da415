<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>fairteams::AdviceList</name>
    <message numerus="yes">
        <source>%Ln person(s) are not in a team yet.</source>
        <translation>
            <numerusform>One person is not in a team yet.</numerusform>
            <numerusform>%Ln people are not in a team yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 join(s) %2.</source>
        <translation>
            <numerusform>%1 joins %2.</numerusform>
            <numerusform>%1 join %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::GameSettings</name>
    <message numerus="yes">
        <source>%n court(s)</source>
        <translation>
            <numerusform>%n court</numerusform>
            <numerusform>%n courts</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n pitch(es)</source>
        <translation>
            <numerusform>%n pitch</numerusform>
            <numerusform>%n pitches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::HeatMapModel</name>
    <message numerus="yes">
        <source>%1 and %2: in one team %Ln time(s)</source>
        <translation>
            <numerusform>%1 and %2: in one team once</numerusform>
            <numerusform>%1 and %2: in one team %Ln times</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::HistoryDialog</name>
    <message numerus="yes">
        <source>%1 – %n team(s)</source>
        <translation>
            <numerusform>%1 – 1 team</numerusform>
            <numerusform>%1 – %n teams</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::ImportDialog</name>
    <message numerus="yes">
        <source>%n person(s) were found.</source>
        <translation>
            <numerusform>One person was found.</numerusform>
            <numerusform>%n people were found.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) are skipped.</source>
        <translation>
            <numerusform>One row is skipped.</numerusform>
            <numerusform>%n rows are skipped.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n are not coming.</source>
        <translation>
            <numerusform>One is not coming.</numerusform>
            <numerusform>%n are not coming.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>They are in %Ln team(s): %1.</source>
        <translation>
            <numerusform>They are in %Ln team: %1.</numerusform>
            <numerusform>They are in %Ln teams: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::ImportModeBox</name>
    <message numerus="yes">
        <source>Take the i&amp;mported ratings of the %n person(s) whose ratings differ</source>
        <translation>
            <numerusform>Take the i&amp;mported rating of the one person whose rating differs</numerusform>
            <numerusform>Take the i&amp;mported ratings of the %n people whose ratings differ</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Empty my %Ln cell(s) that the file has blank</source>
        <translation>
            <numerusform>Empty my %Ln cell that the file has blank</numerusform>
            <numerusform>Empty my %Ln cells that the file has blank</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::OldAbsences</name>
    <message numerus="yes">
        <source>%1 are still marked absent from %2.</source>
        <translation>
            <numerusform>%1 is still marked absent from %2.</numerusform>
            <numerusform>%1 are still marked absent from %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark them as here</source>
        <translation>
            <numerusform>Mark as here</numerusform>
            <numerusform>Mark them as here</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::PasteSummary</name>
    <message numerus="yes">
        <source>%Ln line(s) left out</source>
        <translation>
            <numerusform>1 line left out</numerusform>
            <numerusform>%Ln lines left out</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::PrintDialog</name>
    <message numerus="yes">
        <source>%Ln page(s)</source>
        <translation>
            <numerusform>1 page</numerusform>
            <numerusform>%Ln pages</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::ReprintNotice</name>
    <message numerus="yes">
        <source>%Ln slip(s) to print again: %1.</source>
        <translation>
            <numerusform>%Ln slip to print again: %1.</numerusform>
            <numerusform>%Ln slips to print again: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln badge(s) to print again: %1.</source>
        <translation>
            <numerusform>%Ln badge to print again: %1.</numerusform>
            <numerusform>%Ln badges to print again: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::RestoreDialog</name>
    <message numerus="yes">
        <source>It is not on this computer. The backup has %Ln person(s).</source>
        <translation>
            <numerusform>It is not on this computer. The backup has %Ln person.</numerusform>
            <numerusform>It is not on this computer. The backup has %Ln people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The class here is damaged. The backup has %Ln person(s).</source>
        <translation>
            <numerusform>The class here is damaged. The backup has %Ln person.</numerusform>
            <numerusform>The class here is damaged. The backup has %Ln people.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::RosterNotes</name>
    <message numerus="yes">
        <source>There are %Ln more to mend.</source>
        <translation>
            <numerusform>There is one more to mend.</numerusform>
            <numerusform>There are %Ln more to mend.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::RulesPanel</name>
    <message numerus="yes">
        <source>%1 are no longer on the list. Their rules sleep until they return.</source>
        <translation>
            <numerusform>%1 is no longer on the list. Their rules sleep until they return.</numerusform>
            <numerusform>%1 are no longer on the list. Their rules sleep until they return.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>fairteams::Tr</name>
    <message numerus="yes">
        <source>There must be %Ln item(s) here.</source>
        <translation>
            <numerusform>There must be %Ln item here.</numerusform>
            <numerusform>There must be %Ln items here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s)</source>
        <translation>
            <numerusform>%Ln score</numerusform>
            <numerusform>%Ln scores</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln lock(s)</source>
        <translation>
            <numerusform>%Ln lock</numerusform>
            <numerusform>%Ln locks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>who was where in %Ln finished round(s)</source>
        <translation>
            <numerusform>who was where in %Ln finished round</numerusform>
            <numerusform>who was where in %Ln finished rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n person(s) were imported.</source>
        <translation>
            <numerusform>One person was imported.</numerusform>
            <numerusform>%n people were imported.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n person(s) were added.</source>
        <translation>
            <numerusform>One person was added.</numerusform>
            <numerusform>%n people were added.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n person(s) have no rating and count as %1.</source>
        <translation>
            <numerusform>1 person has no rating and counts as %1.</numerusform>
            <numerusform>%n people have no rating and count as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) meet again, counting earlier teams.</source>
        <translation>
            <numerusform>1 pair meets again, counting earlier teams.</numerusform>
            <numerusform>%Ln pairs meet again, counting earlier teams.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) meet twice.</source>
        <translation>
            <numerusform>1 pair meets twice.</numerusform>
            <numerusform>%Ln pairs meet twice.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) meet more than once, none more than %1 times.</source>
        <translation>
            <numerusform>1 pair meets %1 times.</numerusform>
            <numerusform>%Ln pairs meet more than once, none more than %1 times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) have met before.</source>
        <translation>
            <numerusform>1 pair has met before.</numerusform>
            <numerusform>%Ln pairs have met before.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are on the list more than once. Each counts as a person.</source>
        <translation>
            <numerusform>%1 is on the list more than once. Each counts as a person.</numerusform>
            <numerusform>%1 are on the list more than once. Each counts as a person.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are here but have no team yet.</source>
        <translation>
            <numerusform>%1 is here but has no team yet.</numerusform>
            <numerusform>%1 are here but have no team yet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s) are broken.</source>
        <translation>
            <numerusform>One rule is broken.</numerusform>
            <numerusform>%Ln rules are broken.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 are not in the new list. Remove them from yours?</source>
        <translation>
            <numerusform>%1 is not in the new list. Remove this person from yours?</numerusform>
            <numerusform>%1 are not in the new list. Remove them from yours?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln past draw(s) in the history</source>
        <translation>
            <numerusform>%Ln past draw in the history</numerusform>
            <numerusform>%Ln past draws in the history</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s)</source>
        <translation>
            <numerusform>%Ln team</numerusform>
            <numerusform>%Ln teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln person(s)</source>
        <translation>
            <numerusform>%Ln person</numerusform>
            <numerusform>%Ln people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 in %n team(s).</source>
        <translation>
            <numerusform>%1 in one team.</numerusform>
            <numerusform>%1 in %n teams.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln name(s) not found</source>
        <translation>
            <numerusform>%Ln name not found</numerusform>
            <numerusform>%Ln names not found</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 (%Ln team(s))</source>
        <translation>
            <numerusform>%1 (%Ln team)</numerusform>
            <numerusform>%1 (%Ln teams)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: %Ln team(s) without</source>
        <translation>
            <numerusform>%1: %Ln team without</numerusform>
            <numerusform>%1: %Ln teams without</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>These teams are for %Ln round(s).</source>
        <translation>
            <numerusform>These teams are for %Ln round.</numerusform>
            <numerusform>These teams are for %Ln rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) apart</source>
        <translation>
            <numerusform>%Ln group apart</numerusform>
            <numerusform>%Ln groups apart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) together</source>
        <translation>
            <numerusform>%Ln group together</numerusform>
            <numerusform>%Ln groups together</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln team(s) without a leader</source>
        <translation>
            <numerusform>%Ln team without a leader</numerusform>
            <numerusform>%Ln teams without a leader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s) met before</source>
        <translation>
            <numerusform>%Ln pair met before</numerusform>
            <numerusform>%Ln pairs met before</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln locked</source>
        <translation>
            <numerusform>%Ln locked</numerusform>
            <numerusform>%Ln locked</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s)</source>
        <translation>
            <numerusform>%Ln rule</numerusform>
            <numerusform>%Ln rules</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln score(s) of later games, since other teams now play in them</source>
        <translation>
            <numerusform>%Ln score of a later game, since other teams now play in it</numerusform>
            <numerusform>%Ln scores of later games, since other teams now play in them</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>the teams on %Ln printed slip(s) or badge(s)</source>
        <translation>
            <numerusform>the teams on %Ln printed slip or badge</numerusform>
            <numerusform>the teams on %Ln printed slips or badges</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) together if possible</source>
        <translation>
            <numerusform>%Ln group together if possible</numerusform>
            <numerusform>%Ln groups together if possible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln group(s) apart if possible</source>
        <translation>
            <numerusform>%Ln group apart if possible</numerusform>
            <numerusform>%Ln groups apart if possible</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s) on who meets</source>
        <translation>
            <numerusform>%Ln rule on who meets</numerusform>
            <numerusform>%Ln rules on who meets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln rule(s) on teams</source>
        <translation>
            <numerusform>%Ln rule on allowed teams</numerusform>
            <numerusform>%Ln rules on allowed teams</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln pair(s)</source>
        <translation>
            <numerusform>%Ln pair</numerusform>
            <numerusform>%Ln pairs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln other(s)</source>
        <translation>
            <numerusform>%Ln other</numerusform>
            <numerusform>%Ln others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Result, with no score for %Ln game(s)</source>
        <translation>
            <numerusform>Result, with no score for %Ln game</numerusform>
            <numerusform>Result, with no score for %Ln games</numerusform>
        </translation>
    </message>
</context>
</TS>
