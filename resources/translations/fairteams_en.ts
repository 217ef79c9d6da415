<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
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
        <source>%Ln goal(s)</source>
        <translation>
            <numerusform>%Ln goal</numerusform>
            <numerusform>%Ln goals</numerusform>
        </translation>
    </message>
</context>
</TS>
