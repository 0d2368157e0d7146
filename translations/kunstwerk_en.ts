<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Career</name>
    <message numerus="yes">
        <source>%n more star(s)</source>
        <translation>
            <numerusform>%n more star</numerusform>
            <numerusform>%n more stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying again is free. After %n more attempt(s) the finale opens anyway.</source>
        <translation>
            <numerusform>Trying again is free. After %n more attempt the finale opens anyway.</numerusform>
            <numerusform>Trying again is free. After %n more attempts the finale opens anyway.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Trying again is free. After %n more attempt(s) the next stage opens anyway.</source>
        <translation>
            <numerusform>Trying again is free. After %n more attempt the next stage opens anyway.</numerusform>
            <numerusform>Trying again is free. After %n more attempts the next stage opens anyway.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n star(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Score %n point(s)</source>
        <translation>
            <numerusform>Score %n point</numerusform>
            <numerusform>Score %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>For %n star(s) in the career</source>
        <translation>
            <numerusform>For %n star in the career</numerusform>
            <numerusform>For %n stars in the career</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n ribbon(s) for {card}</source>
        <translation>
            <numerusform>Earn %n ribbon for {card}</numerusform>
            <numerusform>Earn %n ribbons for {card}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn %n grey ribbon(s)</source>
        <translation>
            <numerusform>Earn %n grey ribbon</numerusform>
            <numerusform>Earn %n grey ribbons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Earn ribbons in %n colour(s)</source>
        <translation>
            <numerusform>Earn ribbons in %n colour</numerusform>
            <numerusform>Earn ribbons in %n colours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) with one painting</source>
        <translation>
            <numerusform>%n point with one painting</numerusform>
            <numerusform>%n points with one painting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) with every painting</source>
        <translation>
            <numerusform>%n point with every painting</numerusform>
            <numerusform>%n points with every painting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ribbon(s) with one painting</source>
        <translation>
            <numerusform>%n ribbon with one painting</numerusform>
            <numerusform>%n ribbons with one painting</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>End with %n token(s)</source>
        <translation>
            <numerusform>End with %n token</numerusform>
            <numerusform>End with %n tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win by %n point(s)</source>
        <translation>
            <numerusform>Win by %n point</numerusform>
            <numerusform>Win by %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Win %n commission(s)</source>
        <translation>
            <numerusform>Win %n commission</numerusform>
            <numerusform>Win %n commissions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Turn a card in %n painting(s)</source>
        <translation>
            <numerusform>Turn a card in %n painting</numerusform>
            <numerusform>Turn a card in %n paintings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Daily</name>
    <message numerus="yes">
        <source>Your longest streak: %n day(s)</source>
        <translation>
            <numerusform>Your longest streak: %n day</numerusform>
            <numerusform>Your longest streak: %n days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n day(s) in a row</source>
        <translation>
            <numerusform>%n day in a row</numerusform>
            <numerusform>%n days in a row</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) short of {medal}</source>
        <translation>
            <numerusform>%n point short of {medal}</numerusform>
            <numerusform>%n points short of {medal}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to {medal}</source>
        <translation>
            <numerusform>%n point to {medal}</numerusform>
            <numerusform>%n points to {medal}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) are possible</source>
        <translation>
            <numerusform>%n point is possible</numerusform>
            <numerusform>%n points are possible</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message numerus="yes">
        <source>%n move(s)</source>
        <translation>
            <numerusform>%n move</numerusform>
            <numerusform>%n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FreePainting</name>
    <message numerus="yes">
        <source>in %n painting(s)</source>
        <translation>
            <numerusform>in %n painting</numerusform>
            <numerusform>in %n paintings</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Hand</name>
    <message numerus="yes">
        <source>Drop here to take it for %n token(s)</source>
        <translation>
            <numerusform>Drop here to take it for %n token</numerusform>
            <numerusform>Drop here to take it for %n tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>token(s)</source>
        <translation>
            <numerusform>token</numerusform>
            <numerusform>tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Market</name>
    <message numerus="yes">
        <source>%n card(s) left in the box</source>
        <translation>
            <numerusform>%n card left in the box</numerusform>
            <numerusform>%n cards left in the box</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OwnCards</name>
    <message numerus="yes">
        <source>%n own card(s)</source>
        <translation>
            <numerusform>%n own card</numerusform>
            <numerusform>%n own cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n inspiration token(s)</source>
        <translation>
            <numerusform>%n inspiration token</numerusform>
            <numerusform>%n inspiration tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} took “{title}” for %n token(s).</source>
        <translation>
            <numerusform>{name} took “{title}” for %n token.</numerusform>
            <numerusform>{name} took “{title}” for %n tokens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left the game.</source>
        <translation>
            <numerusform>%n card left the game.</numerusform>
            <numerusform>%n cards left the game.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) lay on it.</source>
        <translation>
            <numerusform>%n token lay on it.</numerusform>
            <numerusform>%n tokens lay on it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <comment>after “with”</comment>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message numerus="yes">
        <source>%n skipped card(s) would be lost, with the token(s).</source>
        <translation>
            <numerusform>%n skipped card would be lost, with its token.</numerusform>
            <numerusform>%n skipped cards would be lost, with their tokens.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message numerus="yes">
        <source>%n new achievement(s)</source>
        <translation>
            <numerusform>%n new achievement</numerusform>
            <numerusform>%n new achievements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} leads by %n point(s).</source>
        <translation>
            <numerusform>{name} leads by %n point.</numerusform>
            <numerusform>{name} leads by %n points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>about %n point(s)</source>
        <translation>
            <numerusform>about %n point</numerusform>
            <numerusform>about %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“{title}” for %n token(s).</source>
        <translation>
            <numerusform>“{title}” for %n token.</numerusform>
            <numerusform>“{title}” for %n tokens.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The stack on the right would have earned %n more at once.</source>
        <translation>
            <numerusform>The stack on the right would have earned %n point more at once.</numerusform>
            <numerusform>The stack on the right would have earned %n points more at once.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rivals</name>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Scoring</name>
    <message numerus="yes">
        <source>%n ribbon(s)</source>
        <translation>
            <numerusform>%n ribbon</numerusform>
            <numerusform>%n ribbons</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Solo</name>
    <message numerus="yes">
        <source>%n point(s) to “{rating}”</source>
        <translation>
            <numerusform>%n point to “{rating}”</numerusform>
            <numerusform>%n points to “{rating}”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Goal: {points} of %n point(s)</source>
        <translation>
            <numerusform>Goal: {points} of %n point</numerusform>
            <numerusform>Goal: {points} of %n points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{share} of the %n possible point(s)</source>
        <translation>
            <numerusform>{share} of the %n possible point</numerusform>
            <numerusform>{share} of the %n possible points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The master scores %n on this deal</source>
        <translation>
            <numerusform>The master scores %n on this deal</numerusform>
            <numerusform>The master scores %n on this deal</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Spoken</name>
    <message numerus="yes">
        <source>Costs %n token(s)</source>
        <translation>
            <numerusform>Costs %n token</numerusform>
            <numerusform>Costs %n tokens</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n token(s) lie here, for whoever takes this card</source>
        <translation>
            <numerusform>%n token lies here, for whoever takes this card</numerusform>
            <numerusform>%n tokens lie here, for whoever takes this card</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Studies</name>
    <message numerus="yes">
        <source>You could have earned %n more point(s)</source>
        <translation>
            <numerusform>You could have earned %n more point</numerusform>
            <numerusform>You could have earned %n more points</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n will come back</source>
        <translation>
            <numerusform>%n will come back</numerusform>
            <numerusform>%n will come back</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n from your games to solve</source>
        <translation>
            <numerusform>%n from your games to solve</numerusform>
            <numerusform>%n from your games to solve</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Studio</name>
    <message numerus="yes">
        <source>%n painting(s)</source>
        <translation>
            <numerusform>%n painting</numerusform>
            <numerusform>%n paintings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>in %n game(s) against others</source>
        <translation>
            <numerusform>in %n game against others</numerusform>
            <numerusform>in %n games against others</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{points} of {most}, in %n game(s)</source>
        <translation>
            <numerusform>{points} of {most}, in %n game</numerusform>
            <numerusform>{points} of {most}, in %n games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The master is going through %n more game(s)…</source>
        <translation>
            <numerusform>The master is going through %n more game…</numerusform>
            <numerusform>The master is going through %n more games…</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message numerus="yes">
        <source>Waiting for %n more guest(s)</source>
        <translation>
            <numerusform>Waiting for %n more guest</numerusform>
            <numerusform>Waiting for %n more guests</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Title</name>
    <message numerus="yes">
        <source>Keep up your streak of %n day(s)</source>
        <translation>
            <numerusform>Keep up your streak of %n day</numerusform>
            <numerusform>Keep up your streak of %n days</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Variants</name>
    <message numerus="yes">
        <source>%n seal(s)</source>
        <translation>
            <numerusform>%n seal</numerusform>
            <numerusform>%n seals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pays %n point(s) for {subjects}</source>
        <translation>
            <numerusform>Pays %n point for {subjects}</numerusform>
            <numerusform>Pays %n points for {subjects}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Verdict</name>
    <message numerus="yes">
        <source>only room for %n more ribbon(s)</source>
        <translation>
            <numerusform>only room for %n more ribbon</numerusform>
            <numerusform>only room for %n more ribbons</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n element(s)</source>
        <translation>
            <numerusform>%n element</numerusform>
            <numerusform>%n elements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hue(s)</source>
        <translation>
            <numerusform>%n hue</numerusform>
            <numerusform>%n hues</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n shape(s)</source>
        <translation>
            <numerusform>%n shape</numerusform>
            <numerusform>%n shapes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n texture(s)</source>
        <translation>
            <numerusform>%n texture</numerusform>
            <numerusform>%n textures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tone(s)</source>
        <translation>
            <numerusform>%n tone</numerusform>
            <numerusform>%n tones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n swatch(es) still empty</source>
        <translation>
            <numerusform>%n swatch still empty</numerusform>
            <numerusform>%n swatches still empty</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Vincent</name>
    <message numerus="yes">
        <source>%n token(s)</source>
        <translation>
            <numerusform>%n token</numerusform>
            <numerusform>%n tokens</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Vote</name>
    <message numerus="yes">
        <source>{votes} of %n vote(s)</source>
        <translation>
            <numerusform>{votes} of %n vote</numerusform>
            <numerusform>{votes} of %n votes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) are level.</source>
        <translation>
            <numerusform>%n picture is ahead.</numerusform>
            <numerusform>%n pictures are level.</numerusform>
        </translation>
    </message>
</context>
</TS>
