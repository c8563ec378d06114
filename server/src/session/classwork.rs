//! Seats at a class's work: a pupil's homework, and a live lesson for its pupils and its teacher.

use super::entering::{Applicant, SeatRequest};
use super::{Denial, Session};
use crate::gate::Codes;
use crate::rooms::Unreachable;
use wordrace_game::{AssignmentId, IdentityHash, Role};
use wordrace_protocol::{Code, Fault, Id, Name, Refusal, Target, Task, Token};
use wordrace_store::calendar::unix_time;
use wordrace_store::classes::{self, Opened, Place, one_off};

impl Session {
    pub(super) async fn enter_homework(&mut self, visit: one_off::Visit) -> Result<(), Denial> {
        let (asker, identity) = (self.asker(), visit.identity);
        let codes = Codes { code: visit.code, personal_code: visit.personal_code };
        let opening = asker.write(move |database| one_off::open(database, &visit, unix_time()));
        let opened = asker.look_up(codes, opening).await?;
        self.seat_pupil(opened, identity).await
    }

    /// Without a task, her most urgent.
    pub(super) async fn enter_classwork(
        &mut self,
        card: Code,
        task: Option<Task>,
    ) -> Result<(), Denial> {
        let asker = self.asker();
        let opening =
            asker.read(move |database| classes::open_task(database, card, task, unix_time()));
        let opened = asker.look_up(card, opening).await?;
        self.seat_pupil(opened, IdentityHash::of_card(card)).await
    }

    async fn seat_pupil(
        &mut self,
        Opened { name, role, place }: Opened,
        identity: IdentityHash,
    ) -> Result<(), Denial> {
        let (target, prepared) = match place {
            Place::OwnRoom(prepared) => (Target::Solo, Some(prepared)),
            Place::Lesson(room) => (Target::Code(room), None),
        };
        let applicant = Applicant { name, identity, watch: false, role, prepared };
        match self.take_seat(SeatRequest::Enter(&target, applicant)).await {
            Err(Denial::ByRule(_, Refusal::WrongCode)) => Err(Refusal::LessonNotOpen.into()),
            outcome => outcome,
        }
    }

    /// The lesson's room holds nothing that lasts, so one that is gone is made anew.
    pub(super) async fn teach(&mut self, name: Name, key: Token, id: Id) -> Result<(), Denial> {
        let assignment = AssignmentId(id.0);
        let (prepared, last_room) =
            self.asker().read(move |database| classes::lesson_to_teach(database, key, id)).await?;
        let applicant = || Applicant {
            name: name.clone(),
            identity: IdentityHash::of_token(key),
            watch: true,
            role: Role::Teacher(assignment),
            prepared: Some(Box::new(prepared.clone())),
        };
        if let Some(room) = last_room {
            match self.take_seat(SeatRequest::Enter(&Target::Code(room), applicant())).await {
                Err(Denial::ByRule(_, Refusal::WrongCode)) => {}
                Err(denial) => return Err(denial),
                Ok(()) => {
                    // Her pupils find the room already, so a store that fails is no reason to keep her out.
                    let classes = self.hub.store.as_ref().map(|store| store.classes.clone());
                    let note = move |database: &mut _| {
                        classes::note_opened(database, assignment, room, unix_time())
                    };
                    tokio::spawn(async move { classes?.write(note).await.ok() });
                    return Ok(());
                }
            }
        }
        let room =
            match self.hub.directory.find(&Target::Create, self.admission.permit.address).await {
                Ok(room) => room.code,
                Err(Unreachable::Refused(refusal)) => {
                    return Err(Denial::ByLimit("rooms", refusal));
                }
                Err(Unreachable::ForNow) => return Err(Denial::ForNow(Fault::RoomUnreachable)),
            };
        self.asker()
            .write(move |database| classes::note_opened(database, assignment, room, unix_time()))
            .await?;
        self.take_seat(SeatRequest::Enter(&Target::Code(room), applicant())).await
    }
}
