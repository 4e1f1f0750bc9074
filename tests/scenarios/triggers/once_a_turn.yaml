id: triggers/of-two-that-triggered-together-only-one-takes-the-action
title: Of two that triggered together, only one takes the action
players: {Ana: {battlefield: ["Leonardo, the Balance"], mana: {W: 2}, hand: [Raise the Alarm]}}
script: [{cast: Raise the Alarm}]
expect: [{possible: {card: Leonardo, counters: {+1/+1: 1}}}, {never: {card: Leonardo, counters: {+1/+1: 2}}}, {outcomes: 2}]
---
id: triggers/once-the-action-is-taken-the-ability-no-longer-triggers
title: Once the action is taken the ability no longer triggers
players: {Ana: {battlefield: [Nykthos Paragon], mana: {W: 3}, hand: [Sacred Nectar, Chaplain's Blessing]}}
script: [{cast: Sacred Nectar}, {cast: Chaplain's Blessing}]
expect: [{possible: [{card: Nykthos Paragon, counters: {+1/+1: 4}}, {triggered: Nykthos Paragon, count: 1}]}, {possible: {card: Nykthos Paragon, counters: {+1/+1: 5}}}, {outcomes: 3}]
