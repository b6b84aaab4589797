<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>RecoveryOffer</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>vivarium::RuleControls</name>
    <message numerus="yes">
        <source>Fading takes %n generation(s).</source>
        <translation>
            <numerusform>Fading takes %n generation.</numerusform>
            <numerusform>Fading takes %n generations.</numerusform>
        </translation>
    </message>
</context>
</TS>
