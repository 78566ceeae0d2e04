extends: ..
name: Venom darts
text: A new weapon with a new quality.
add:
  weapons.dart_gun: {name: dart gun, style: ranged, dice: 1, holds: [venomous, {hidden: 2}]}
  qualities.venomous:
    text: A hit that shows an effect poisons its victim.
    triggers:
      poisons:
        after: suffer
        holder_is: blow.weapon
        when: blow.effects > 0
        do: worsen_poison(victim)
